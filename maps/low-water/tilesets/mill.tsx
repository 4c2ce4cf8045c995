<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="mill" tilewidth="16" tileheight="16" tilecount="624" columns="16">
 <image source="mill.png" width="256" height="624" />
 <tile id="0">
  <properties>
   <property name="name" value="floor-1" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="floor-2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="floor-3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="floor-4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="floor-5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="floor-6" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="floor-7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="floor-8" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="face-upper" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="face-upper-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="face-upper-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="face-upper-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="face-upper-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="face-upper-we" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="face-lower" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="face-lower-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="face-lower-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="face-lower-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="face-lower-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="face-lower-we" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="stairs-n-1" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="stairs-s-1" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="stairs-w-1" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="stairs-e-1" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="stairs-n-2" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="stairs-s-2" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="stairs-w-2" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="stairs-e-2" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="shade-n" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="shade-w" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="shade-nw" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="shade" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="dark-s" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="dark-e" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="dark-w" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="shade-deep" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="trestle" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="gold-sill" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="red-sill" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="blue-sill" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="flotsam-1" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="flotsam-2" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="flotsam-3" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="flotsam-4" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="ledge" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="drain" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="puddle" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="shells" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="splinters" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="grains" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="paving-n-ne-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="paving-n-ne-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="paving-n-ne-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="paving-n-ne-e-se-s-w" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="paving-n-ne-e-se-s" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="paving-n-ne-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="paving-n-ne-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="paving-n-ne-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="paving-n-ne-e-s-w" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="paving-n-ne-e-s" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="paving-n-ne-e-w-nw" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="paving-n-ne-e-w" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="paving-n-ne-e" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="paving-n-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="paving-n-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="paving-n-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="paving-n-e-se-s-w" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="paving-n-e-se-s" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="paving-n-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="paving-n-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="paving-n-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="paving-n-e-s-w" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="paving-n-e-s" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="paving-n-e-w-nw" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="paving-n-e-w" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="paving-n-e" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="paving-n-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="paving-n-s-sw-w" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="paving-n-s-w-nw" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="paving-n-s-w" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="paving-n-s" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="paving-n-w-nw" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="paving-n-w" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="paving-n" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="paving-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="paving-e-se-s-w" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="paving-e-se-s" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="paving-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="paving-e-s-w" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="paving-e-s" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="paving-e-w" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="paving-e" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="paving-s-sw-w" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="paving-s-w" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="paving-s" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="paving-w" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="paving" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="wall-n-ne-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="wall-n-ne-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="wall-n-ne-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="wall-n-ne-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="wall-n-ne-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="wall-n-ne-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="wall-n-ne-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="wall-n-ne-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="wall-n-ne-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="wall-n-ne-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="wall-n-ne-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="wall-n-ne-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="wall-n-ne-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="wall-n-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="wall-n-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="wall-n-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="wall-n-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="wall-n-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="wall-n-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="wall-n-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="wall-n-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="wall-n-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="150">
  <properties>
   <property name="name" value="wall-n-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="151">
  <properties>
   <property name="name" value="wall-n-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="152">
  <properties>
   <property name="name" value="wall-n-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="wall-n-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="wall-n-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="wall-n-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="wall-n-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="157">
  <properties>
   <property name="name" value="wall-n-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="158">
  <properties>
   <property name="name" value="wall-n-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="159">
  <properties>
   <property name="name" value="wall-n-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="160">
  <properties>
   <property name="name" value="wall-n-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="161">
  <properties>
   <property name="name" value="wall-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="162">
  <properties>
   <property name="name" value="wall-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="163">
  <properties>
   <property name="name" value="wall-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="164">
  <properties>
   <property name="name" value="wall-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="165">
  <properties>
   <property name="name" value="wall-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="166">
  <properties>
   <property name="name" value="wall-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="167">
  <properties>
   <property name="name" value="wall-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="168">
  <properties>
   <property name="name" value="wall-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="169">
  <properties>
   <property name="name" value="wall-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="170">
  <properties>
   <property name="name" value="wall-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="171">
  <properties>
   <property name="name" value="wall-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="172">
  <properties>
   <property name="name" value="wall-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="173">
  <properties>
   <property name="name" value="wall-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="174">
  <properties>
   <property name="name" value="wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="176">
  <properties>
   <property name="name" value="parapet-n-ne-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="177">
  <properties>
   <property name="name" value="parapet-n-ne-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="178">
  <properties>
   <property name="name" value="parapet-n-ne-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="179">
  <properties>
   <property name="name" value="parapet-n-ne-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="180">
  <properties>
   <property name="name" value="parapet-n-ne-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="181">
  <properties>
   <property name="name" value="parapet-n-ne-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="182">
  <properties>
   <property name="name" value="parapet-n-ne-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="183">
  <properties>
   <property name="name" value="parapet-n-ne-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="184">
  <properties>
   <property name="name" value="parapet-n-ne-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="185">
  <properties>
   <property name="name" value="parapet-n-ne-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="parapet-n-ne-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="parapet-n-ne-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="parapet-n-ne-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="parapet-n-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="parapet-n-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="parapet-n-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="parapet-n-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="parapet-n-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="194">
  <properties>
   <property name="name" value="parapet-n-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="195">
  <properties>
   <property name="name" value="parapet-n-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="196">
  <properties>
   <property name="name" value="parapet-n-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="197">
  <properties>
   <property name="name" value="parapet-n-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="parapet-n-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="parapet-n-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="parapet-n-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="parapet-n-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="202">
  <properties>
   <property name="name" value="parapet-n-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="203">
  <properties>
   <property name="name" value="parapet-n-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="204">
  <properties>
   <property name="name" value="parapet-n-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="205">
  <properties>
   <property name="name" value="parapet-n-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="206">
  <properties>
   <property name="name" value="parapet-n-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="207">
  <properties>
   <property name="name" value="parapet-n-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="208">
  <properties>
   <property name="name" value="parapet-n-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="209">
  <properties>
   <property name="name" value="parapet-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="210">
  <properties>
   <property name="name" value="parapet-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="parapet-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="parapet-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="parapet-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="parapet-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="215">
  <properties>
   <property name="name" value="parapet-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="216">
  <properties>
   <property name="name" value="parapet-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="217">
  <properties>
   <property name="name" value="parapet-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="218">
  <properties>
   <property name="name" value="parapet-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="219">
  <properties>
   <property name="name" value="parapet-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="220">
  <properties>
   <property name="name" value="parapet-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="221">
  <properties>
   <property name="name" value="parapet-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="parapet" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="224">
  <properties>
   <property name="name" value="water-n-ne-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="224" duration="280" />
   <frame tileid="464" duration="280" />
   <frame tileid="465" duration="280" />
   <frame tileid="466" duration="280" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="name" value="water-n-ne-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="225" duration="280" />
   <frame tileid="467" duration="280" />
   <frame tileid="468" duration="280" />
   <frame tileid="469" duration="280" />
  </animation>
 </tile>
 <tile id="226">
  <properties>
   <property name="name" value="water-n-ne-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="226" duration="280" />
   <frame tileid="470" duration="280" />
   <frame tileid="471" duration="280" />
   <frame tileid="472" duration="280" />
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="name" value="water-n-ne-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="227" duration="280" />
   <frame tileid="473" duration="280" />
   <frame tileid="474" duration="280" />
   <frame tileid="475" duration="280" />
  </animation>
 </tile>
 <tile id="228">
  <properties>
   <property name="name" value="water-n-ne-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="228" duration="280" />
   <frame tileid="476" duration="280" />
   <frame tileid="477" duration="280" />
   <frame tileid="478" duration="280" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="name" value="water-n-ne-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="229" duration="280" />
   <frame tileid="479" duration="280" />
   <frame tileid="480" duration="280" />
   <frame tileid="481" duration="280" />
  </animation>
 </tile>
 <tile id="230">
  <properties>
   <property name="name" value="water-n-ne-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="230" duration="280" />
   <frame tileid="482" duration="280" />
   <frame tileid="483" duration="280" />
   <frame tileid="484" duration="280" />
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="name" value="water-n-ne-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="231" duration="280" />
   <frame tileid="485" duration="280" />
   <frame tileid="486" duration="280" />
   <frame tileid="487" duration="280" />
  </animation>
 </tile>
 <tile id="232">
  <properties>
   <property name="name" value="water-n-ne-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="232" duration="280" />
   <frame tileid="488" duration="280" />
   <frame tileid="489" duration="280" />
   <frame tileid="490" duration="280" />
  </animation>
 </tile>
 <tile id="233">
  <properties>
   <property name="name" value="water-n-ne-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="233" duration="280" />
   <frame tileid="491" duration="280" />
   <frame tileid="492" duration="280" />
   <frame tileid="493" duration="280" />
  </animation>
 </tile>
 <tile id="234">
  <properties>
   <property name="name" value="water-n-ne-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="234" duration="280" />
   <frame tileid="494" duration="280" />
   <frame tileid="495" duration="280" />
   <frame tileid="496" duration="280" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="name" value="water-n-ne-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="235" duration="280" />
   <frame tileid="497" duration="280" />
   <frame tileid="498" duration="280" />
   <frame tileid="499" duration="280" />
  </animation>
 </tile>
 <tile id="236">
  <properties>
   <property name="name" value="water-n-ne-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="236" duration="280" />
   <frame tileid="500" duration="280" />
   <frame tileid="501" duration="280" />
   <frame tileid="502" duration="280" />
  </animation>
 </tile>
 <tile id="237">
  <properties>
   <property name="name" value="water-n-e-se-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="237" duration="280" />
   <frame tileid="503" duration="280" />
   <frame tileid="504" duration="280" />
   <frame tileid="505" duration="280" />
  </animation>
 </tile>
 <tile id="238">
  <properties>
   <property name="name" value="water-n-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="238" duration="280" />
   <frame tileid="506" duration="280" />
   <frame tileid="507" duration="280" />
   <frame tileid="508" duration="280" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="name" value="water-n-e-se-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="239" duration="280" />
   <frame tileid="509" duration="280" />
   <frame tileid="510" duration="280" />
   <frame tileid="511" duration="280" />
  </animation>
 </tile>
 <tile id="240">
  <properties>
   <property name="name" value="water-n-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="240" duration="280" />
   <frame tileid="512" duration="280" />
   <frame tileid="513" duration="280" />
   <frame tileid="514" duration="280" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="name" value="water-n-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="241" duration="280" />
   <frame tileid="515" duration="280" />
   <frame tileid="516" duration="280" />
   <frame tileid="517" duration="280" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="name" value="water-n-e-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="242" duration="280" />
   <frame tileid="518" duration="280" />
   <frame tileid="519" duration="280" />
   <frame tileid="520" duration="280" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="name" value="water-n-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="243" duration="280" />
   <frame tileid="521" duration="280" />
   <frame tileid="522" duration="280" />
   <frame tileid="523" duration="280" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="name" value="water-n-e-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="244" duration="280" />
   <frame tileid="524" duration="280" />
   <frame tileid="525" duration="280" />
   <frame tileid="526" duration="280" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="name" value="water-n-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="245" duration="280" />
   <frame tileid="527" duration="280" />
   <frame tileid="528" duration="280" />
   <frame tileid="529" duration="280" />
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="name" value="water-n-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="246" duration="280" />
   <frame tileid="530" duration="280" />
   <frame tileid="531" duration="280" />
   <frame tileid="532" duration="280" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="water-n-e-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="247" duration="280" />
   <frame tileid="533" duration="280" />
   <frame tileid="534" duration="280" />
   <frame tileid="535" duration="280" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="water-n-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="248" duration="280" />
   <frame tileid="536" duration="280" />
   <frame tileid="537" duration="280" />
   <frame tileid="538" duration="280" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="water-n-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="249" duration="280" />
   <frame tileid="539" duration="280" />
   <frame tileid="540" duration="280" />
   <frame tileid="541" duration="280" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="water-n-s-sw-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="250" duration="280" />
   <frame tileid="542" duration="280" />
   <frame tileid="543" duration="280" />
   <frame tileid="544" duration="280" />
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="water-n-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="251" duration="280" />
   <frame tileid="545" duration="280" />
   <frame tileid="546" duration="280" />
   <frame tileid="547" duration="280" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="water-n-s-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="252" duration="280" />
   <frame tileid="548" duration="280" />
   <frame tileid="549" duration="280" />
   <frame tileid="550" duration="280" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="water-n-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="253" duration="280" />
   <frame tileid="551" duration="280" />
   <frame tileid="552" duration="280" />
   <frame tileid="553" duration="280" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="water-n-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="254" duration="280" />
   <frame tileid="554" duration="280" />
   <frame tileid="555" duration="280" />
   <frame tileid="556" duration="280" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="water-n-w-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="255" duration="280" />
   <frame tileid="557" duration="280" />
   <frame tileid="558" duration="280" />
   <frame tileid="559" duration="280" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="water-n-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="256" duration="280" />
   <frame tileid="560" duration="280" />
   <frame tileid="561" duration="280" />
   <frame tileid="562" duration="280" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="water-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="257" duration="280" />
   <frame tileid="563" duration="280" />
   <frame tileid="564" duration="280" />
   <frame tileid="565" duration="280" />
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="water-e-se-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="258" duration="280" />
   <frame tileid="566" duration="280" />
   <frame tileid="567" duration="280" />
   <frame tileid="568" duration="280" />
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="name" value="water-e-se-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="259" duration="280" />
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
   <frame tileid="571" duration="280" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="water-e-se-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="260" duration="280" />
   <frame tileid="572" duration="280" />
   <frame tileid="573" duration="280" />
   <frame tileid="574" duration="280" />
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="name" value="water-e-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="261" duration="280" />
   <frame tileid="575" duration="280" />
   <frame tileid="576" duration="280" />
   <frame tileid="577" duration="280" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="water-e-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="262" duration="280" />
   <frame tileid="578" duration="280" />
   <frame tileid="579" duration="280" />
   <frame tileid="580" duration="280" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="name" value="water-e-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="263" duration="280" />
   <frame tileid="581" duration="280" />
   <frame tileid="582" duration="280" />
   <frame tileid="583" duration="280" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="name" value="water-e-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="264" duration="280" />
   <frame tileid="584" duration="280" />
   <frame tileid="585" duration="280" />
   <frame tileid="586" duration="280" />
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="name" value="water-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="265" duration="280" />
   <frame tileid="587" duration="280" />
   <frame tileid="588" duration="280" />
   <frame tileid="589" duration="280" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="name" value="water-s-sw-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="266" duration="280" />
   <frame tileid="590" duration="280" />
   <frame tileid="591" duration="280" />
   <frame tileid="592" duration="280" />
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="name" value="water-s-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="267" duration="280" />
   <frame tileid="593" duration="280" />
   <frame tileid="594" duration="280" />
   <frame tileid="595" duration="280" />
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="name" value="water-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="268" duration="280" />
   <frame tileid="596" duration="280" />
   <frame tileid="597" duration="280" />
   <frame tileid="598" duration="280" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="name" value="water-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="269" duration="280" />
   <frame tileid="599" duration="280" />
   <frame tileid="600" duration="280" />
   <frame tileid="601" duration="280" />
  </animation>
 </tile>
 <tile id="270">
  <properties>
   <property name="name" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="270" duration="280" />
   <frame tileid="602" duration="280" />
   <frame tileid="603" duration="280" />
   <frame tileid="604" duration="280" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="name" value="water-calm" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="272" duration="280" />
   <frame tileid="605" duration="280" />
   <frame tileid="606" duration="280" />
   <frame tileid="607" duration="280" />
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="name" value="water-ruffled" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="273" duration="280" />
   <frame tileid="608" duration="280" />
   <frame tileid="609" duration="280" />
   <frame tileid="610" duration="280" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="name" value="catwalk-n-ne-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="name" value="catwalk-n-ne-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="name" value="catwalk-n-ne-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="name" value="catwalk-n-ne-e-se-s-w" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="name" value="catwalk-n-ne-e-se-s" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="name" value="catwalk-n-ne-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="name" value="catwalk-n-ne-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="name" value="catwalk-n-ne-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="name" value="catwalk-n-ne-e-s-w" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="name" value="catwalk-n-ne-e-s" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="name" value="catwalk-n-ne-e-w-nw" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="name" value="catwalk-n-ne-e-w" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="name" value="catwalk-n-ne-e" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="name" value="catwalk-n-e-se-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="name" value="catwalk-n-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="name" value="catwalk-n-e-se-s-w-nw" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="name" value="catwalk-n-e-se-s-w" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="name" value="catwalk-n-e-se-s" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="name" value="catwalk-n-e-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="name" value="catwalk-n-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="name" value="catwalk-n-e-s-w-nw" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="name" value="catwalk-n-e-s-w" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="name" value="catwalk-n-e-s" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="name" value="catwalk-n-e-w-nw" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="name" value="catwalk-n-e-w" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="name" value="catwalk-n-e" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="name" value="catwalk-n-s-sw-w-nw" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="name" value="catwalk-n-s-sw-w" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="name" value="catwalk-n-s-w-nw" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="name" value="catwalk-n-s-w" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="name" value="catwalk-n-s" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="name" value="catwalk-n-w-nw" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="name" value="catwalk-n-w" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="name" value="catwalk-n" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="name" value="catwalk-e-se-s-sw-w" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="name" value="catwalk-e-se-s-w" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="name" value="catwalk-e-se-s" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="name" value="catwalk-e-s-sw-w" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="name" value="catwalk-e-s-w" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="name" value="catwalk-e-s" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="name" value="catwalk-e-w" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="name" value="catwalk-e" />
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="name" value="catwalk-s-sw-w" />
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="name" value="catwalk-s-w" />
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="name" value="catwalk-s" />
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="name" value="catwalk-w" />
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="name" value="catwalk" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="name" value="drift-1111" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="name" value="drift-1110" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="name" value="drift-1101" />
  </properties>
 </tile>
 <tile id="339">
  <properties>
   <property name="name" value="drift-1100" />
  </properties>
 </tile>
 <tile id="340">
  <properties>
   <property name="name" value="drift-1011" />
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="name" value="drift-1010" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="name" value="drift-1001" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="name" value="drift-1000" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="name" value="drift-0111" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="name" value="drift-0110" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="name" value="drift-0101" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="name" value="drift-0100" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="name" value="drift-0011" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="name" value="drift-0010" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="name" value="drift-0001" />
  </properties>
 </tile>
 <tile id="351">
  <properties>
   <property name="name" value="drift-1111-2" />
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="name" value="drift-1111-3" />
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="name" value="drift-1111-4" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="gold-rod-n-e-s-w" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="gold-rod-n-e-s" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="gold-rod-n-e-w" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="name" value="gold-rod-n-e" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="gold-rod-n-s-w" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="name" value="gold-rod-n-s" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="name" value="gold-rod-n-w" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="name" value="gold-rod-n" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="name" value="gold-rod-e-s-w" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="name" value="gold-rod-e-s" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="name" value="gold-rod-e-w" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="name" value="gold-rod-e" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="name" value="gold-rod-s-w" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="name" value="gold-rod-s" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="name" value="gold-rod-w" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="name" value="gold-rod" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="name" value="red-rod-n-e-s-w" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="name" value="red-rod-n-e-s" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="name" value="red-rod-n-e-w" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="name" value="red-rod-n-e" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="name" value="red-rod-n-s-w" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="name" value="red-rod-n-s" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="name" value="red-rod-n-w" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="name" value="red-rod-n" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="name" value="red-rod-e-s-w" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="name" value="red-rod-e-s" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="name" value="red-rod-e-w" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="name" value="red-rod-e" />
  </properties>
 </tile>
 <tile id="396">
  <properties>
   <property name="name" value="red-rod-s-w" />
  </properties>
 </tile>
 <tile id="397">
  <properties>
   <property name="name" value="red-rod-s" />
  </properties>
 </tile>
 <tile id="398">
  <properties>
   <property name="name" value="red-rod-w" />
  </properties>
 </tile>
 <tile id="399">
  <properties>
   <property name="name" value="red-rod" />
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="name" value="blue-rod-n-e-s-w" />
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="name" value="blue-rod-n-e-s" />
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="name" value="blue-rod-n-e-w" />
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="name" value="blue-rod-n-e" />
  </properties>
 </tile>
 <tile id="404">
  <properties>
   <property name="name" value="blue-rod-n-s-w" />
  </properties>
 </tile>
 <tile id="405">
  <properties>
   <property name="name" value="blue-rod-n-s" />
  </properties>
 </tile>
 <tile id="406">
  <properties>
   <property name="name" value="blue-rod-n-w" />
  </properties>
 </tile>
 <tile id="407">
  <properties>
   <property name="name" value="blue-rod-n" />
  </properties>
 </tile>
 <tile id="408">
  <properties>
   <property name="name" value="blue-rod-e-s-w" />
  </properties>
 </tile>
 <tile id="409">
  <properties>
   <property name="name" value="blue-rod-e-s" />
  </properties>
 </tile>
 <tile id="410">
  <properties>
   <property name="name" value="blue-rod-e-w" />
  </properties>
 </tile>
 <tile id="411">
  <properties>
   <property name="name" value="blue-rod-e" />
  </properties>
 </tile>
 <tile id="412">
  <properties>
   <property name="name" value="blue-rod-s-w" />
  </properties>
 </tile>
 <tile id="413">
  <properties>
   <property name="name" value="blue-rod-s" />
  </properties>
 </tile>
 <tile id="414">
  <properties>
   <property name="name" value="blue-rod-w" />
  </properties>
 </tile>
 <tile id="415">
  <properties>
   <property name="name" value="blue-rod" />
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="name" value="gold-rod-pulled-n-e-s-w" />
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="name" value="gold-rod-pulled-n-e-s" />
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="name" value="gold-rod-pulled-n-e-w" />
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="name" value="gold-rod-pulled-n-e" />
  </properties>
 </tile>
 <tile id="420">
  <properties>
   <property name="name" value="gold-rod-pulled-n-s-w" />
  </properties>
 </tile>
 <tile id="421">
  <properties>
   <property name="name" value="gold-rod-pulled-n-s" />
  </properties>
 </tile>
 <tile id="422">
  <properties>
   <property name="name" value="gold-rod-pulled-n-w" />
  </properties>
 </tile>
 <tile id="423">
  <properties>
   <property name="name" value="gold-rod-pulled-n" />
  </properties>
 </tile>
 <tile id="424">
  <properties>
   <property name="name" value="gold-rod-pulled-e-s-w" />
  </properties>
 </tile>
 <tile id="425">
  <properties>
   <property name="name" value="gold-rod-pulled-e-s" />
  </properties>
 </tile>
 <tile id="426">
  <properties>
   <property name="name" value="gold-rod-pulled-e-w" />
  </properties>
 </tile>
 <tile id="427">
  <properties>
   <property name="name" value="gold-rod-pulled-e" />
  </properties>
 </tile>
 <tile id="428">
  <properties>
   <property name="name" value="gold-rod-pulled-s-w" />
  </properties>
 </tile>
 <tile id="429">
  <properties>
   <property name="name" value="gold-rod-pulled-s" />
  </properties>
 </tile>
 <tile id="430">
  <properties>
   <property name="name" value="gold-rod-pulled-w" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="name" value="gold-rod-pulled" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="name" value="red-rod-pulled-n-e-s-w" />
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="name" value="red-rod-pulled-n-e-s" />
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="name" value="red-rod-pulled-n-e-w" />
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="name" value="red-rod-pulled-n-e" />
  </properties>
 </tile>
 <tile id="436">
  <properties>
   <property name="name" value="red-rod-pulled-n-s-w" />
  </properties>
 </tile>
 <tile id="437">
  <properties>
   <property name="name" value="red-rod-pulled-n-s" />
  </properties>
 </tile>
 <tile id="438">
  <properties>
   <property name="name" value="red-rod-pulled-n-w" />
  </properties>
 </tile>
 <tile id="439">
  <properties>
   <property name="name" value="red-rod-pulled-n" />
  </properties>
 </tile>
 <tile id="440">
  <properties>
   <property name="name" value="red-rod-pulled-e-s-w" />
  </properties>
 </tile>
 <tile id="441">
  <properties>
   <property name="name" value="red-rod-pulled-e-s" />
  </properties>
 </tile>
 <tile id="442">
  <properties>
   <property name="name" value="red-rod-pulled-e-w" />
  </properties>
 </tile>
 <tile id="443">
  <properties>
   <property name="name" value="red-rod-pulled-e" />
  </properties>
 </tile>
 <tile id="444">
  <properties>
   <property name="name" value="red-rod-pulled-s-w" />
  </properties>
 </tile>
 <tile id="445">
  <properties>
   <property name="name" value="red-rod-pulled-s" />
  </properties>
 </tile>
 <tile id="446">
  <properties>
   <property name="name" value="red-rod-pulled-w" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="name" value="red-rod-pulled" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="name" value="blue-rod-pulled-n-e-s-w" />
  </properties>
 </tile>
 <tile id="449">
  <properties>
   <property name="name" value="blue-rod-pulled-n-e-s" />
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="name" value="blue-rod-pulled-n-e-w" />
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="name" value="blue-rod-pulled-n-e" />
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="name" value="blue-rod-pulled-n-s-w" />
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="name" value="blue-rod-pulled-n-s" />
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="name" value="blue-rod-pulled-n-w" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="name" value="blue-rod-pulled-n" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="name" value="blue-rod-pulled-e-s-w" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="name" value="blue-rod-pulled-e-s" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="name" value="blue-rod-pulled-e-w" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="name" value="blue-rod-pulled-e" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="name" value="blue-rod-pulled-s-w" />
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="name" value="blue-rod-pulled-s" />
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="name" value="blue-rod-pulled-w" />
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="name" value="blue-rod-pulled" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Paving" type="mixed" tile="80">
   <wangcolor name="paving" color="#de5445" tile="80" probability="1" />
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="82" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="83" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="84" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="86" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="87" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="88" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="90" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="91" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="92" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="93" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="94" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="95" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="96" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="97" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="98" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="99" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="100" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="102" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="103" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="104" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="105" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="106" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="108" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="109" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="110" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="111" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="112" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="113" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="115" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="116" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="117" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="118" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="119" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="120" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="121" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="123" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="124" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="125" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Wall" type="mixed" tile="128">
   <wangcolor name="wall" color="#de5445" tile="128" probability="1" />
   <wangtile tileid="128" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="129" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="130" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="131" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="132" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="133" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="134" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="135" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="136" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="137" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="138" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="139" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="140" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="141" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="142" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="143" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="144" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="145" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="147" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="148" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="149" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="150" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="151" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="152" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="153" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="154" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="155" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="156" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="157" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="158" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="159" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="160" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="162" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="163" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="164" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="165" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="166" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="167" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="168" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="169" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="170" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="171" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="172" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="173" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Parapet" type="mixed" tile="176">
   <wangcolor name="parapet" color="#de5445" tile="176" probability="1" />
   <wangtile tileid="176" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="177" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="178" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="179" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="180" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="181" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="182" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="183" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="184" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="185" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="186" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="187" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="188" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="189" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="190" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="191" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="192" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="193" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="194" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="195" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="196" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="197" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="198" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="199" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="200" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="201" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="203" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="204" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="205" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="206" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="207" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="208" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="209" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="210" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="211" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="212" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="213" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="214" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="215" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="216" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="217" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="218" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="219" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="220" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="221" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Water" type="mixed" tile="224">
   <wangcolor name="water" color="#de5445" tile="224" probability="1" />
   <wangtile tileid="224" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="226" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="227" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="228" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="229" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="230" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="231" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="232" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="233" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="234" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="235" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="236" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="237" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="238" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="239" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="240" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="241" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="242" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="243" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="244" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="245" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="246" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="247" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="248" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="249" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="250" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="251" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="252" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="253" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="254" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="255" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="256" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="257" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="259" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="260" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="261" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="262" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="263" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="264" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="265" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="266" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="267" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="268" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="272" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="273" wangid="1,1,1,1,1,1,1,1" />
  </wangset>
  <wangset name="Catwalk" type="mixed" tile="288">
   <wangcolor name="catwalk" color="#de5445" tile="288" probability="1" />
   <wangtile tileid="288" wangid="1,1,1,1,1,1,1,1" />
   <wangtile tileid="289" wangid="1,1,1,1,1,1,1,0" />
   <wangtile tileid="290" wangid="1,1,1,1,1,0,1,1" />
   <wangtile tileid="291" wangid="1,1,1,1,1,0,1,0" />
   <wangtile tileid="292" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="293" wangid="1,1,1,0,1,1,1,1" />
   <wangtile tileid="294" wangid="1,1,1,0,1,1,1,0" />
   <wangtile tileid="295" wangid="1,1,1,0,1,0,1,1" />
   <wangtile tileid="296" wangid="1,1,1,0,1,0,1,0" />
   <wangtile tileid="297" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="298" wangid="1,1,1,0,0,0,1,1" />
   <wangtile tileid="299" wangid="1,1,1,0,0,0,1,0" />
   <wangtile tileid="300" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="301" wangid="1,0,1,1,1,1,1,1" />
   <wangtile tileid="302" wangid="1,0,1,1,1,1,1,0" />
   <wangtile tileid="303" wangid="1,0,1,1,1,0,1,1" />
   <wangtile tileid="304" wangid="1,0,1,1,1,0,1,0" />
   <wangtile tileid="305" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="306" wangid="1,0,1,0,1,1,1,1" />
   <wangtile tileid="307" wangid="1,0,1,0,1,1,1,0" />
   <wangtile tileid="308" wangid="1,0,1,0,1,0,1,1" />
   <wangtile tileid="309" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="310" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="311" wangid="1,0,1,0,0,0,1,1" />
   <wangtile tileid="312" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="313" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="314" wangid="1,0,0,0,1,1,1,1" />
   <wangtile tileid="315" wangid="1,0,0,0,1,1,1,0" />
   <wangtile tileid="316" wangid="1,0,0,0,1,0,1,1" />
   <wangtile tileid="317" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="318" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="319" wangid="1,0,0,0,0,0,1,1" />
   <wangtile tileid="320" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="321" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,1,1,1,1,1,0" />
   <wangtile tileid="323" wangid="0,0,1,1,1,0,1,0" />
   <wangtile tileid="324" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="325" wangid="0,0,1,0,1,1,1,0" />
   <wangtile tileid="326" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="327" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="328" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="329" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="330" wangid="0,0,0,0,1,1,1,0" />
   <wangtile tileid="331" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="332" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="333" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Drift" type="corner" tile="336">
   <wangcolor name="drift" color="#de5445" tile="336" probability="1" />
   <wangtile tileid="336" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="337" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="338" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="339" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="340" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="341" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="342" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="343" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="344" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="345" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="347" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="349" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="350" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="352" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Gold-rod" type="edge" tile="368">
   <wangcolor name="gold-rod" color="#de5445" tile="368" probability="1" />
   <wangtile tileid="368" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="369" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="370" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="371" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="372" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="373" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="374" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="375" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="376" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="377" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="378" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="379" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="380" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="381" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="382" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Red-rod" type="edge" tile="384">
   <wangcolor name="red-rod" color="#de5445" tile="384" probability="1" />
   <wangtile tileid="384" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="385" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="386" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="387" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="388" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="389" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="390" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="391" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="392" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="393" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="394" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="395" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="396" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="397" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="398" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Blue-rod" type="edge" tile="400">
   <wangcolor name="blue-rod" color="#de5445" tile="400" probability="1" />
   <wangtile tileid="400" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="401" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="402" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="403" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="404" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="405" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="406" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="407" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="408" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="409" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="410" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="411" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="412" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="413" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="414" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Gold-rod-pulled" type="edge" tile="416">
   <wangcolor name="gold-rod-pulled" color="#de5445" tile="416" probability="1" />
   <wangtile tileid="416" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="417" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="418" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="419" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="420" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="421" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="422" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="423" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="424" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="425" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="426" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="427" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="428" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="429" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="430" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Red-rod-pulled" type="edge" tile="432">
   <wangcolor name="red-rod-pulled" color="#de5445" tile="432" probability="1" />
   <wangtile tileid="432" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="433" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="434" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="435" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="436" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="437" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="438" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="439" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="440" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="441" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="442" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="443" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="444" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="445" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="446" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
  <wangset name="Blue-rod-pulled" type="edge" tile="448">
   <wangcolor name="blue-rod-pulled" color="#de5445" tile="448" probability="1" />
   <wangtile tileid="448" wangid="1,0,1,0,1,0,1,0" />
   <wangtile tileid="449" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="450" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="451" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="452" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="453" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="454" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="455" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="456" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="457" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="458" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="459" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="460" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="461" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="462" wangid="0,0,0,0,0,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
