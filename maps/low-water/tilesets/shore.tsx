<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="shore" tilewidth="16" tileheight="16" tilecount="592" columns="16">
 <image source="shore.png" width="256" height="592" />
 <tile id="0">
  <properties>
   <property name="name" value="mud" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="mud-2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="mud-3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="mud-4" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="mud-5" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="mud-6" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="mud-7" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="mud-8" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="quay-edge" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="quay-parapet" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="quay-face" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="quay-face-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="quay-face-ring" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="quay-foot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="quay-shadow" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="pier-piles" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="strand-nw" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="strand-ne" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="strand-nw-ne" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="strand-sw" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="strand-nw-sw" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="strand-ne-sw" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="strand-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="strand-se" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="strand-nw-se" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="strand-ne-se" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="strand-nw-ne-se" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="strand-sw-se" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="strand-nw-sw-se" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="strand-ne-sw-se" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="strand" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="strand-nw-ne-2" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="strand-nw-sw-2" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="strand-ne-se-2" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="strand-sw-se-2" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="strand-nw-ne-3" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="strand-nw-sw-3" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="strand-ne-se-3" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="strand-sw-se-3" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="strand-2" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="strand-3" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="strand-4" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="strand-5" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="strand-6" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="strand-7" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="strand-8" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="silt-nw" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="silt-ne" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="silt-nw-ne" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="silt-sw" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="silt-nw-sw" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="silt-ne-sw" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="silt-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="silt-se" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="silt-nw-se" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="silt-ne-se" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="silt-nw-ne-se" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="silt-sw-se" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="silt-nw-sw-se" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="silt-ne-sw-se" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="silt" />
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="silt-nw-ne-2" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="silt-nw-sw-2" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="silt-ne-se-2" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="silt-sw-se-2" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="silt-nw-ne-3" />
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="name" value="silt-nw-sw-3" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="name" value="silt-ne-se-3" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="silt-sw-se-3" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="name" value="silt-2" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="silt-3" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="silt-4" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="silt-5" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="silt-6" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="name" value="silt-7" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="name" value="silt-8" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="wrack-nw" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="wrack-ne" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="wrack-nw-ne" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="wrack-sw" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="name" value="wrack-nw-sw" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="name" value="wrack-ne-sw" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="name" value="wrack-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="name" value="wrack-se" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="wrack-nw-se" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="wrack-ne-se" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="wrack-nw-ne-se" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="wrack-sw-se" />
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="name" value="wrack-nw-sw-se" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="name" value="wrack-ne-sw-se" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="name" value="wrack" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="name" value="wrack-nw-ne-2" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="wrack-nw-sw-2" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="wrack-ne-se-2" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="wrack-sw-se-2" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="wrack-nw-ne-3" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="wrack-nw-sw-3" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="wrack-ne-se-3" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="wrack-sw-se-3" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="wrack-2" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="wrack-3" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="wrack-4" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="wrack-5" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="wrack-6" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="wrack-7" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="wrack-8" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="salt-nw" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="salt-ne" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="salt-nw-ne" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="salt-sw" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="salt-nw-sw" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="salt-ne-sw" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="salt-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="salt-se" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="salt-nw-se" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="salt-ne-se" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="salt-nw-ne-se" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="salt-sw-se" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="salt-nw-sw-se" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="salt-ne-sw-se" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="salt" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="salt-nw-ne-2" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="salt-nw-sw-2" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="salt-ne-se-2" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="salt-sw-se-2" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="salt-nw-ne-3" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="salt-nw-sw-3" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="salt-ne-se-3" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="salt-sw-se-3" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="salt-2" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="salt-3" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="salt-4" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="salt-5" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="salt-6" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="salt-7" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="salt-8" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="reef-nw" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="reef-ne" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="reef-nw-ne" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="reef-sw" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="reef-nw-sw" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="reef-ne-sw" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="name" value="reef-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="name" value="reef-se" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="name" value="reef-nw-se" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="reef-ne-se" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="reef-nw-ne-se" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="reef-sw-se" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="reef-nw-sw-se" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="name" value="reef-ne-sw-se" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="name" value="reef" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="name" value="reef-nw-ne-2" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="name" value="reef-nw-sw-2" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="name" value="reef-ne-se-2" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="name" value="reef-sw-se-2" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="name" value="reef-nw-ne-3" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="name" value="reef-nw-sw-3" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="name" value="reef-ne-se-3" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="name" value="reef-sw-se-3" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="name" value="reef-2" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="name" value="reef-3" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="name" value="reef-4" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="name" value="reef-5" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="name" value="reef-6" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="name" value="reef-7" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="name" value="reef-8" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="name" value="turf-nw" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="name" value="turf-ne" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="name" value="turf-nw-ne" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="name" value="turf-sw" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="name" value="turf-nw-sw" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="name" value="turf-ne-sw" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="name" value="turf-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="name" value="turf-se" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="name" value="turf-nw-se" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="name" value="turf-ne-se" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="turf-nw-ne-se" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="turf-sw-se" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="turf-nw-sw-se" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="turf-ne-sw-se" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="turf" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="turf-nw-ne-2" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="turf-nw-sw-2" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="turf-ne-se-2" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="name" value="turf-sw-se-2" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="name" value="turf-nw-ne-3" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="name" value="turf-nw-sw-3" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="name" value="turf-ne-se-3" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="turf-sw-se-3" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="turf-2" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="turf-3" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="turf-4" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="name" value="turf-5" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="name" value="turf-6" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="name" value="turf-7" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="name" value="turf-8" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="name" value="furrows-nw" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="name" value="furrows-ne" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="name" value="furrows-nw-ne" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="furrows-sw" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="furrows-nw-sw" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="furrows-ne-sw" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="furrows-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="name" value="furrows-se" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="name" value="furrows-nw-se" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="name" value="furrows-ne-se" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="name" value="furrows-nw-ne-se" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="name" value="furrows-sw-se" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="name" value="furrows-nw-sw-se" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="name" value="furrows-ne-sw-se" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="furrows" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="name" value="furrows-nw-ne-2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="name" value="furrows-nw-sw-2" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="name" value="furrows-ne-se-2" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="name" value="furrows-sw-se-2" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="name" value="furrows-nw-ne-3" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="name" value="furrows-nw-sw-3" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="name" value="furrows-ne-se-3" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="name" value="furrows-sw-se-3" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="name" value="furrows-2" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="name" value="furrows-3" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="name" value="furrows-4" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="name" value="furrows-5" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="name" value="furrows-6" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="name" value="furrows-7" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="name" value="furrows-8" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="name" value="pool-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="240" duration="280" />
   <frame tileid="400" duration="280" />
   <frame tileid="401" duration="280" />
   <frame tileid="402" duration="280" />
  </animation>
 </tile>
 <tile id="241">
  <properties>
   <property name="name" value="pool-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="241" duration="280" />
   <frame tileid="403" duration="280" />
   <frame tileid="404" duration="280" />
   <frame tileid="405" duration="280" />
  </animation>
 </tile>
 <tile id="242">
  <properties>
   <property name="name" value="pool-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="242" duration="280" />
   <frame tileid="406" duration="280" />
   <frame tileid="407" duration="280" />
   <frame tileid="408" duration="280" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="name" value="pool-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="243" duration="280" />
   <frame tileid="409" duration="280" />
   <frame tileid="410" duration="280" />
   <frame tileid="411" duration="280" />
  </animation>
 </tile>
 <tile id="244">
  <properties>
   <property name="name" value="pool-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="244" duration="280" />
   <frame tileid="412" duration="280" />
   <frame tileid="413" duration="280" />
   <frame tileid="414" duration="280" />
  </animation>
 </tile>
 <tile id="245">
  <properties>
   <property name="name" value="pool-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="245" duration="280" />
   <frame tileid="415" duration="280" />
   <frame tileid="416" duration="280" />
   <frame tileid="417" duration="280" />
  </animation>
 </tile>
 <tile id="246">
  <properties>
   <property name="name" value="pool-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="246" duration="280" />
   <frame tileid="418" duration="280" />
   <frame tileid="419" duration="280" />
   <frame tileid="420" duration="280" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="pool-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="247" duration="280" />
   <frame tileid="421" duration="280" />
   <frame tileid="422" duration="280" />
   <frame tileid="423" duration="280" />
  </animation>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="pool-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="248" duration="280" />
   <frame tileid="424" duration="280" />
   <frame tileid="425" duration="280" />
   <frame tileid="426" duration="280" />
  </animation>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="pool-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="249" duration="280" />
   <frame tileid="427" duration="280" />
   <frame tileid="428" duration="280" />
   <frame tileid="429" duration="280" />
  </animation>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="pool-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="250" duration="280" />
   <frame tileid="430" duration="280" />
   <frame tileid="431" duration="280" />
   <frame tileid="432" duration="280" />
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="pool-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="251" duration="280" />
   <frame tileid="433" duration="280" />
   <frame tileid="434" duration="280" />
   <frame tileid="435" duration="280" />
  </animation>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="pool-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
   <object id="2" x="12" y="4" width="4" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="252" duration="280" />
   <frame tileid="436" duration="280" />
   <frame tileid="437" duration="280" />
   <frame tileid="438" duration="280" />
  </animation>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="pool-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="253" duration="280" />
   <frame tileid="439" duration="280" />
   <frame tileid="440" duration="280" />
   <frame tileid="441" duration="280" />
  </animation>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="pool" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="254" duration="280" />
   <frame tileid="442" duration="280" />
   <frame tileid="443" duration="280" />
   <frame tileid="444" duration="280" />
  </animation>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="pool-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="255" duration="280" />
   <frame tileid="445" duration="280" />
   <frame tileid="446" duration="280" />
   <frame tileid="447" duration="280" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="pool-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="256" duration="280" />
   <frame tileid="448" duration="280" />
   <frame tileid="449" duration="280" />
   <frame tileid="450" duration="280" />
  </animation>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="pool-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="257" duration="280" />
   <frame tileid="451" duration="280" />
   <frame tileid="452" duration="280" />
   <frame tileid="453" duration="280" />
  </animation>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="pool-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="258" duration="280" />
   <frame tileid="454" duration="280" />
   <frame tileid="455" duration="280" />
   <frame tileid="456" duration="280" />
  </animation>
 </tile>
 <tile id="259">
  <properties>
   <property name="name" value="pool-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="259" duration="280" />
   <frame tileid="457" duration="280" />
   <frame tileid="458" duration="280" />
   <frame tileid="459" duration="280" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="pool-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="260" duration="280" />
   <frame tileid="460" duration="280" />
   <frame tileid="461" duration="280" />
   <frame tileid="462" duration="280" />
  </animation>
 </tile>
 <tile id="261">
  <properties>
   <property name="name" value="pool-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="261" duration="280" />
   <frame tileid="463" duration="280" />
   <frame tileid="464" duration="280" />
   <frame tileid="465" duration="280" />
  </animation>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="pool-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="262" duration="280" />
   <frame tileid="466" duration="280" />
   <frame tileid="467" duration="280" />
   <frame tileid="468" duration="280" />
  </animation>
 </tile>
 <tile id="263">
  <properties>
   <property name="name" value="pool-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="263" duration="280" />
   <frame tileid="469" duration="280" />
   <frame tileid="470" duration="280" />
   <frame tileid="471" duration="280" />
  </animation>
 </tile>
 <tile id="264">
  <properties>
   <property name="name" value="pool-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="264" duration="280" />
   <frame tileid="472" duration="280" />
   <frame tileid="473" duration="280" />
   <frame tileid="474" duration="280" />
  </animation>
 </tile>
 <tile id="265">
  <properties>
   <property name="name" value="pool-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="265" duration="280" />
   <frame tileid="475" duration="280" />
   <frame tileid="476" duration="280" />
   <frame tileid="477" duration="280" />
  </animation>
 </tile>
 <tile id="266">
  <properties>
   <property name="name" value="pool-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="266" duration="280" />
   <frame tileid="478" duration="280" />
   <frame tileid="479" duration="280" />
   <frame tileid="480" duration="280" />
  </animation>
 </tile>
 <tile id="267">
  <properties>
   <property name="name" value="pool-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="267" duration="280" />
   <frame tileid="481" duration="280" />
   <frame tileid="482" duration="280" />
   <frame tileid="483" duration="280" />
  </animation>
 </tile>
 <tile id="268">
  <properties>
   <property name="name" value="pool-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="268" duration="280" />
   <frame tileid="484" duration="280" />
   <frame tileid="485" duration="280" />
   <frame tileid="486" duration="280" />
  </animation>
 </tile>
 <tile id="269">
  <properties>
   <property name="name" value="pool-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="269" duration="280" />
   <frame tileid="487" duration="280" />
   <frame tileid="488" duration="280" />
   <frame tileid="489" duration="280" />
  </animation>
 </tile>
 <tile id="272">
  <properties>
   <property name="name" value="sea-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="272" duration="280" />
   <frame tileid="490" duration="280" />
   <frame tileid="491" duration="280" />
   <frame tileid="492" duration="280" />
  </animation>
 </tile>
 <tile id="273">
  <properties>
   <property name="name" value="sea-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="273" duration="280" />
   <frame tileid="493" duration="280" />
   <frame tileid="494" duration="280" />
   <frame tileid="495" duration="280" />
  </animation>
 </tile>
 <tile id="274">
  <properties>
   <property name="name" value="sea-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="274" duration="280" />
   <frame tileid="496" duration="280" />
   <frame tileid="497" duration="280" />
   <frame tileid="498" duration="280" />
  </animation>
 </tile>
 <tile id="275">
  <properties>
   <property name="name" value="sea-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="275" duration="280" />
   <frame tileid="499" duration="280" />
   <frame tileid="500" duration="280" />
   <frame tileid="501" duration="280" />
  </animation>
 </tile>
 <tile id="276">
  <properties>
   <property name="name" value="sea-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="276" duration="280" />
   <frame tileid="502" duration="280" />
   <frame tileid="503" duration="280" />
   <frame tileid="504" duration="280" />
  </animation>
 </tile>
 <tile id="277">
  <properties>
   <property name="name" value="sea-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="277" duration="280" />
   <frame tileid="505" duration="280" />
   <frame tileid="506" duration="280" />
   <frame tileid="507" duration="280" />
  </animation>
 </tile>
 <tile id="278">
  <properties>
   <property name="name" value="sea-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="278" duration="280" />
   <frame tileid="508" duration="280" />
   <frame tileid="509" duration="280" />
   <frame tileid="510" duration="280" />
  </animation>
 </tile>
 <tile id="279">
  <properties>
   <property name="name" value="sea-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="279" duration="280" />
   <frame tileid="511" duration="280" />
   <frame tileid="512" duration="280" />
   <frame tileid="513" duration="280" />
  </animation>
 </tile>
 <tile id="280">
  <properties>
   <property name="name" value="sea-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="280" duration="280" />
   <frame tileid="514" duration="280" />
   <frame tileid="515" duration="280" />
   <frame tileid="516" duration="280" />
  </animation>
 </tile>
 <tile id="281">
  <properties>
   <property name="name" value="sea-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="281" duration="280" />
   <frame tileid="517" duration="280" />
   <frame tileid="518" duration="280" />
   <frame tileid="519" duration="280" />
  </animation>
 </tile>
 <tile id="282">
  <properties>
   <property name="name" value="sea-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
  <animation>
   <frame tileid="282" duration="280" />
   <frame tileid="520" duration="280" />
   <frame tileid="521" duration="280" />
   <frame tileid="522" duration="280" />
  </animation>
 </tile>
 <tile id="283">
  <properties>
   <property name="name" value="sea-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="283" duration="280" />
   <frame tileid="523" duration="280" />
   <frame tileid="524" duration="280" />
   <frame tileid="525" duration="280" />
  </animation>
 </tile>
 <tile id="284">
  <properties>
   <property name="name" value="sea-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
   <object id="2" x="12" y="4" width="4" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="284" duration="280" />
   <frame tileid="526" duration="280" />
   <frame tileid="527" duration="280" />
   <frame tileid="528" duration="280" />
  </animation>
 </tile>
 <tile id="285">
  <properties>
   <property name="name" value="sea-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
  <animation>
   <frame tileid="285" duration="280" />
   <frame tileid="529" duration="280" />
   <frame tileid="530" duration="280" />
   <frame tileid="531" duration="280" />
  </animation>
 </tile>
 <tile id="286">
  <properties>
   <property name="name" value="sea" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="286" duration="280" />
   <frame tileid="532" duration="280" />
   <frame tileid="533" duration="280" />
   <frame tileid="534" duration="280" />
  </animation>
 </tile>
 <tile id="287">
  <properties>
   <property name="name" value="sea-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="287" duration="280" />
   <frame tileid="535" duration="280" />
   <frame tileid="536" duration="280" />
   <frame tileid="537" duration="280" />
  </animation>
 </tile>
 <tile id="288">
  <properties>
   <property name="name" value="sea-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="288" duration="280" />
   <frame tileid="538" duration="280" />
   <frame tileid="539" duration="280" />
   <frame tileid="540" duration="280" />
  </animation>
 </tile>
 <tile id="289">
  <properties>
   <property name="name" value="sea-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="289" duration="280" />
   <frame tileid="541" duration="280" />
   <frame tileid="542" duration="280" />
   <frame tileid="543" duration="280" />
  </animation>
 </tile>
 <tile id="290">
  <properties>
   <property name="name" value="sea-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="290" duration="280" />
   <frame tileid="544" duration="280" />
   <frame tileid="545" duration="280" />
   <frame tileid="546" duration="280" />
  </animation>
 </tile>
 <tile id="291">
  <properties>
   <property name="name" value="sea-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="291" duration="280" />
   <frame tileid="547" duration="280" />
   <frame tileid="548" duration="280" />
   <frame tileid="549" duration="280" />
  </animation>
 </tile>
 <tile id="292">
  <properties>
   <property name="name" value="sea-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="292" duration="280" />
   <frame tileid="550" duration="280" />
   <frame tileid="551" duration="280" />
   <frame tileid="552" duration="280" />
  </animation>
 </tile>
 <tile id="293">
  <properties>
   <property name="name" value="sea-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="293" duration="280" />
   <frame tileid="553" duration="280" />
   <frame tileid="554" duration="280" />
   <frame tileid="555" duration="280" />
  </animation>
 </tile>
 <tile id="294">
  <properties>
   <property name="name" value="sea-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="294" duration="280" />
   <frame tileid="556" duration="280" />
   <frame tileid="557" duration="280" />
   <frame tileid="558" duration="280" />
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="name" value="sea-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="295" duration="280" />
   <frame tileid="559" duration="280" />
   <frame tileid="560" duration="280" />
   <frame tileid="561" duration="280" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="name" value="sea-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="296" duration="280" />
   <frame tileid="562" duration="280" />
   <frame tileid="563" duration="280" />
   <frame tileid="564" duration="280" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="name" value="sea-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="297" duration="280" />
   <frame tileid="565" duration="280" />
   <frame tileid="566" duration="280" />
   <frame tileid="567" duration="280" />
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="name" value="sea-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="298" duration="280" />
   <frame tileid="568" duration="280" />
   <frame tileid="569" duration="280" />
   <frame tileid="570" duration="280" />
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="name" value="sea-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="299" duration="280" />
   <frame tileid="571" duration="280" />
   <frame tileid="572" duration="280" />
   <frame tileid="573" duration="280" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="name" value="sea-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="300" duration="280" />
   <frame tileid="574" duration="280" />
   <frame tileid="575" duration="280" />
   <frame tileid="576" duration="280" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="name" value="sea-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="301" duration="280" />
   <frame tileid="577" duration="280" />
   <frame tileid="578" duration="280" />
   <frame tileid="579" duration="280" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="name" value="sea-cliff-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="305">
  <properties>
   <property name="name" value="sea-cliff-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="306">
  <properties>
   <property name="name" value="sea-cliff-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="307">
  <properties>
   <property name="name" value="sea-cliff-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="308">
  <properties>
   <property name="name" value="sea-cliff-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="309">
  <properties>
   <property name="name" value="sea-cliff-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="310">
  <properties>
   <property name="name" value="sea-cliff-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="311">
  <properties>
   <property name="name" value="sea-cliff-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="312">
  <properties>
   <property name="name" value="sea-cliff-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="313">
  <properties>
   <property name="name" value="sea-cliff-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="314">
  <properties>
   <property name="name" value="sea-cliff-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="315">
  <properties>
   <property name="name" value="sea-cliff-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="316">
  <properties>
   <property name="name" value="sea-cliff-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
   <object id="2" x="12" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="317">
  <properties>
   <property name="name" value="sea-cliff-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="318">
  <properties>
   <property name="name" value="sea-cliff" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="319">
  <properties>
   <property name="name" value="sea-cliff-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="320">
  <properties>
   <property name="name" value="sea-cliff-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="321">
  <properties>
   <property name="name" value="sea-cliff-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="322">
  <properties>
   <property name="name" value="sea-cliff-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="323">
  <properties>
   <property name="name" value="sea-cliff-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="324">
  <properties>
   <property name="name" value="sea-cliff-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="325">
  <properties>
   <property name="name" value="sea-cliff-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="326">
  <properties>
   <property name="name" value="sea-cliff-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="327">
  <properties>
   <property name="name" value="sea-cliff-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="328">
  <properties>
   <property name="name" value="sea-cliff-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="329">
  <properties>
   <property name="name" value="sea-cliff-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="330">
  <properties>
   <property name="name" value="sea-cliff-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="331">
  <properties>
   <property name="name" value="sea-cliff-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="332">
  <properties>
   <property name="name" value="sea-cliff-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="333">
  <properties>
   <property name="name" value="sea-cliff-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="336">
  <properties>
   <property name="name" value="bank-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="337">
  <properties>
   <property name="name" value="bank-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="338">
  <properties>
   <property name="name" value="bank-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="339">
  <properties>
   <property name="name" value="bank-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="340">
  <properties>
   <property name="name" value="bank-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="341">
  <properties>
   <property name="name" value="bank-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="4" />
   <object id="2" x="0" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="342">
  <properties>
   <property name="name" value="bank-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="0" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="343">
  <properties>
   <property name="name" value="bank-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="344">
  <properties>
   <property name="name" value="bank-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="4" />
   <object id="2" x="12" y="12" width="4" height="4" />
  </objectgroup>
 </tile>
 <tile id="345">
  <properties>
   <property name="name" value="bank-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="346">
  <properties>
   <property name="name" value="bank-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="12" />
   <object id="2" x="4" y="12" width="12" height="4" />
  </objectgroup>
 </tile>
 <tile id="347">
  <properties>
   <property name="name" value="bank-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="348">
  <properties>
   <property name="name" value="bank-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="12" height="16" />
   <object id="2" x="12" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="349">
  <properties>
   <property name="name" value="bank-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="12" height="16" />
   <object id="2" x="0" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="350">
  <properties>
   <property name="name" value="bank" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="351">
  <properties>
   <property name="name" value="bank-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="352">
  <properties>
   <property name="name" value="bank-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="353">
  <properties>
   <property name="name" value="bank-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="354">
  <properties>
   <property name="name" value="bank-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="355">
  <properties>
   <property name="name" value="bank-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="356">
  <properties>
   <property name="name" value="bank-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="357">
  <properties>
   <property name="name" value="bank-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="358">
  <properties>
   <property name="name" value="bank-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
 </tile>
 <tile id="359">
  <properties>
   <property name="name" value="bank-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="360">
  <properties>
   <property name="name" value="bank-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="361">
  <properties>
   <property name="name" value="bank-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="362">
  <properties>
   <property name="name" value="bank-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="363">
  <properties>
   <property name="name" value="bank-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="364">
  <properties>
   <property name="name" value="bank-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="365">
  <properties>
   <property name="name" value="bank-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="shells" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="shell-pink" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="mussels" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="name" value="starfish" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="starfish-violet" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="name" value="seaweed" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="name" value="seaweed-red" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="name" value="sea-lettuce" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="name" value="worm-casts" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="name" value="fish-bones" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="name" value="anemones" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="name" value="sea-pinks" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="name" value="rope" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="name" value="plank" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="name" value="seedlings" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="name" value="salt-grains" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="name" value="boot-prints" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="name" value="kelp-bed" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="name" value="kelp-bed-2" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Strand" type="corner" tile="16">
   <wangcolor name="strand" color="#de5445" tile="16" probability="1" />
   <wangtile tileid="16" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="17" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="19" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="25" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="28" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="31" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="34" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="35" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Silt" type="corner" tile="48">
   <wangcolor name="silt" color="#de5445" tile="48" probability="1" />
   <wangtile tileid="48" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="49" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="51" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="52" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="54" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="55" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="56" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="58" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="59" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Wrack" type="corner" tile="80">
   <wangcolor name="wrack" color="#de5445" tile="80" probability="1" />
   <wangtile tileid="80" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="81" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="82" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="83" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="84" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="86" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="87" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="88" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="90" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="97" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="98" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="101" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Salt" type="corner" tile="112">
   <wangcolor name="salt" color="#de5445" tile="112" probability="1" />
   <wangtile tileid="112" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="113" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="115" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="119" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="120" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="121" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="122" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="128" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="131" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="132" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="133" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="136" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Reef" type="corner" tile="144">
   <wangcolor name="reef" color="#de5445" tile="144" probability="1" />
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="145" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="147" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="148" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="153" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="154" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="155" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="156" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="158" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="160" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="162" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="163" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="164" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="165" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="166" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="173" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Turf" type="corner" tile="176">
   <wangcolor name="turf" color="#de5445" tile="176" probability="1" />
   <wangtile tileid="176" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="177" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="179" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="180" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="182" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="184" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="185" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="186" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="191" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="192" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="194" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="195" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="197" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="198" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="199" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="201" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="202" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="203" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Furrows" type="corner" tile="208">
   <wangcolor name="furrows" color="#de5445" tile="208" probability="1" />
   <wangtile tileid="208" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="209" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="210" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="211" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="212" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="214" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="215" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="217" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="218" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="220" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="222" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="224" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="226" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="231" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="234" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Pool" type="corner" tile="240">
   <wangcolor name="pool" color="#de5445" tile="240" probability="1" />
   <wangtile tileid="240" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="242" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="243" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="246" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="247" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="248" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="249" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="250" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="253" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="254" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="256" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="257" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="258" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="259" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="262" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Sea" type="corner" tile="272">
   <wangcolor name="sea" color="#de5445" tile="272" probability="1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="280" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="281" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="282" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="283" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="284" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="288" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="291" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="292" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="295" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Sea cliff" type="corner" tile="304">
   <wangcolor name="sea-cliff" color="#de5445" tile="304" probability="1" />
   <wangtile tileid="304" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="305" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="306" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="307" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="308" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="310" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="311" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="312" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="314" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="315" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="316" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="317" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="318" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="319" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="320" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="321" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="322" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="323" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="327" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="331" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="332" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="333" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Bank" type="corner" tile="336">
   <wangcolor name="bank" color="#de5445" tile="336" probability="1" />
   <wangtile tileid="336" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="339" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="341" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="342" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="343" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="344" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="345" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="346" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="347" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="351" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="352" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="353" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="354" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="355" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="356" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="357" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="358" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="359" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="364" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="365" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
