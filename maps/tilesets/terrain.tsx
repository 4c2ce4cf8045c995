<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="terrain" tilewidth="16" tileheight="16" tilecount="1520" columns="16">
 <image source="terrain.png" width="256" height="1520" />
 <tile id="0">
  <properties>
   <property name="name" value="grass" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="grass-2" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="grass-3" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="grass-4" />
  </properties>
 </tile>
 <tile id="4" probability="0.25">
  <properties>
   <property name="name" value="grass-5" />
  </properties>
 </tile>
 <tile id="5" probability="0.25">
  <properties>
   <property name="name" value="grass-6" />
  </properties>
 </tile>
 <tile id="6" probability="0.25">
  <properties>
   <property name="name" value="grass-7" />
  </properties>
 </tile>
 <tile id="7" probability="0.25">
  <properties>
   <property name="name" value="grass-8" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="dirt" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="dirt-2" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="dirt-3" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="dirt-4" />
  </properties>
 </tile>
 <tile id="12" probability="0.25">
  <properties>
   <property name="name" value="dirt-5" />
  </properties>
 </tile>
 <tile id="13" probability="0.25">
  <properties>
   <property name="name" value="dirt-6" />
  </properties>
 </tile>
 <tile id="14" probability="0.25">
  <properties>
   <property name="name" value="dirt-7" />
  </properties>
 </tile>
 <tile id="15" probability="0.25">
  <properties>
   <property name="name" value="dirt-8" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="16" duration="280" />
   <frame tileid="880" duration="280" />
   <frame tileid="881" duration="280" />
   <frame tileid="882" duration="280" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="water-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="17" duration="280" />
   <frame tileid="883" duration="280" />
   <frame tileid="884" duration="280" />
   <frame tileid="885" duration="280" />
  </animation>
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="water-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="18" duration="280" />
   <frame tileid="886" duration="280" />
   <frame tileid="887" duration="280" />
   <frame tileid="888" duration="280" />
  </animation>
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="water-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="19" duration="280" />
   <frame tileid="889" duration="280" />
   <frame tileid="890" duration="280" />
   <frame tileid="891" duration="280" />
  </animation>
 </tile>
 <tile id="20" probability="0.25">
  <properties>
   <property name="name" value="water-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="20" duration="280" />
   <frame tileid="892" duration="280" />
   <frame tileid="893" duration="280" />
   <frame tileid="894" duration="280" />
  </animation>
 </tile>
 <tile id="21" probability="0.25">
  <properties>
   <property name="name" value="water-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="21" duration="280" />
   <frame tileid="895" duration="280" />
   <frame tileid="896" duration="280" />
   <frame tileid="897" duration="280" />
  </animation>
 </tile>
 <tile id="22" probability="0.25">
  <properties>
   <property name="name" value="water-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="22" duration="280" />
   <frame tileid="898" duration="280" />
   <frame tileid="899" duration="280" />
   <frame tileid="900" duration="280" />
  </animation>
 </tile>
 <tile id="23" probability="0.25">
  <properties>
   <property name="name" value="water-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="23" duration="280" />
   <frame tileid="901" duration="280" />
   <frame tileid="902" duration="280" />
   <frame tileid="903" duration="280" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="forest" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="forest-2" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="forest-3" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="forest-4" />
  </properties>
 </tile>
 <tile id="28" probability="0.25">
  <properties>
   <property name="name" value="forest-5" />
  </properties>
 </tile>
 <tile id="29" probability="0.25">
  <properties>
   <property name="name" value="forest-6" />
  </properties>
 </tile>
 <tile id="30" probability="0.25">
  <properties>
   <property name="name" value="forest-7" />
  </properties>
 </tile>
 <tile id="31" probability="0.25">
  <properties>
   <property name="name" value="forest-8" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="cobbles" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="cobbles-2" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="cobbles-3" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="cobbles-4" />
  </properties>
 </tile>
 <tile id="36" probability="0.25">
  <properties>
   <property name="name" value="cobbles-5" />
  </properties>
 </tile>
 <tile id="37" probability="0.25">
  <properties>
   <property name="name" value="cobbles-6" />
  </properties>
 </tile>
 <tile id="38" probability="0.25">
  <properties>
   <property name="name" value="cobbles-7" />
  </properties>
 </tile>
 <tile id="39" probability="0.25">
  <properties>
   <property name="name" value="cobbles-8" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="snow" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="snow-2" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="snow-3" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="snow-4" />
  </properties>
 </tile>
 <tile id="44" probability="0.25">
  <properties>
   <property name="name" value="snow-5" />
  </properties>
 </tile>
 <tile id="45" probability="0.25">
  <properties>
   <property name="name" value="snow-6" />
  </properties>
 </tile>
 <tile id="46" probability="0.25">
  <properties>
   <property name="name" value="snow-7" />
  </properties>
 </tile>
 <tile id="47" probability="0.25">
  <properties>
   <property name="name" value="snow-8" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="trodden" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="trodden-2" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="trodden-3" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="trodden-4" />
  </properties>
 </tile>
 <tile id="52" probability="0.25">
  <properties>
   <property name="name" value="trodden-5" />
  </properties>
 </tile>
 <tile id="53" probability="0.25">
  <properties>
   <property name="name" value="trodden-6" />
  </properties>
 </tile>
 <tile id="54" probability="0.25">
  <properties>
   <property name="name" value="trodden-7" />
  </properties>
 </tile>
 <tile id="55" probability="0.25">
  <properties>
   <property name="name" value="trodden-8" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="ice" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="ice-2" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="ice-3" />
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="ice-4" />
  </properties>
 </tile>
 <tile id="60" probability="0.25">
  <properties>
   <property name="name" value="ice-5" />
  </properties>
 </tile>
 <tile id="61" probability="0.25">
  <properties>
   <property name="name" value="ice-6" />
  </properties>
 </tile>
 <tile id="62" probability="0.25">
  <properties>
   <property name="name" value="ice-7" />
  </properties>
 </tile>
 <tile id="63" probability="0.25">
  <properties>
   <property name="name" value="ice-8" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="cave" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="cave-2" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="cave-3" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="name" value="cave-4" />
  </properties>
 </tile>
 <tile id="68" probability="0.25">
  <properties>
   <property name="name" value="cave-5" />
  </properties>
 </tile>
 <tile id="69" probability="0.25">
  <properties>
   <property name="name" value="cave-6" />
  </properties>
 </tile>
 <tile id="70" probability="0.25">
  <properties>
   <property name="name" value="cave-7" />
  </properties>
 </tile>
 <tile id="71" probability="0.25">
  <properties>
   <property name="name" value="cave-8" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="name" value="cave-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="72" duration="280" />
   <frame tileid="904" duration="280" />
   <frame tileid="905" duration="280" />
   <frame tileid="906" duration="280" />
  </animation>
 </tile>
 <tile id="73">
  <properties>
   <property name="name" value="cave-water-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="73" duration="280" />
   <frame tileid="907" duration="280" />
   <frame tileid="908" duration="280" />
   <frame tileid="909" duration="280" />
  </animation>
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="cave-water-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="74" duration="280" />
   <frame tileid="910" duration="280" />
   <frame tileid="911" duration="280" />
   <frame tileid="912" duration="280" />
  </animation>
 </tile>
 <tile id="75">
  <properties>
   <property name="name" value="cave-water-4" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="75" duration="280" />
   <frame tileid="913" duration="280" />
   <frame tileid="914" duration="280" />
   <frame tileid="915" duration="280" />
  </animation>
 </tile>
 <tile id="76" probability="0.25">
  <properties>
   <property name="name" value="cave-water-5" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="76" duration="280" />
   <frame tileid="916" duration="280" />
   <frame tileid="917" duration="280" />
   <frame tileid="918" duration="280" />
  </animation>
 </tile>
 <tile id="77" probability="0.25">
  <properties>
   <property name="name" value="cave-water-6" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="77" duration="280" />
   <frame tileid="919" duration="280" />
   <frame tileid="920" duration="280" />
   <frame tileid="921" duration="280" />
  </animation>
 </tile>
 <tile id="78" probability="0.25">
  <properties>
   <property name="name" value="cave-water-7" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="78" duration="280" />
   <frame tileid="922" duration="280" />
   <frame tileid="923" duration="280" />
   <frame tileid="924" duration="280" />
  </animation>
 </tile>
 <tile id="79" probability="0.25">
  <properties>
   <property name="name" value="cave-water-8" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="79" duration="280" />
   <frame tileid="925" duration="280" />
   <frame tileid="926" duration="280" />
   <frame tileid="927" duration="280" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="name" value="sand" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="name" value="sand-2" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="name" value="sand-3" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="name" value="sand-4" />
  </properties>
 </tile>
 <tile id="84" probability="0.25">
  <properties>
   <property name="name" value="sand-5" />
  </properties>
 </tile>
 <tile id="85" probability="0.25">
  <properties>
   <property name="name" value="sand-6" />
  </properties>
 </tile>
 <tile id="86" probability="0.25">
  <properties>
   <property name="name" value="sand-7" />
  </properties>
 </tile>
 <tile id="87" probability="0.25">
  <properties>
   <property name="name" value="sand-8" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="name" value="concrete" />
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="name" value="concrete-2" />
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="name" value="concrete-3" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="name" value="concrete-4" />
  </properties>
 </tile>
 <tile id="92" probability="0.25">
  <properties>
   <property name="name" value="concrete-5" />
  </properties>
 </tile>
 <tile id="93" probability="0.25">
  <properties>
   <property name="name" value="concrete-6" />
  </properties>
 </tile>
 <tile id="94" probability="0.25">
  <properties>
   <property name="name" value="concrete-7" />
  </properties>
 </tile>
 <tile id="95" probability="0.25">
  <properties>
   <property name="name" value="concrete-8" />
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="name" value="grass-dirt-nw" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="name" value="grass-dirt-ne" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="name" value="grass-dirt-nw-ne" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="name" value="grass-dirt-sw" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="name" value="grass-dirt-nw-sw" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="name" value="grass-dirt-ne-sw" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="name" value="grass-dirt-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="name" value="grass-dirt-se" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="name" value="grass-dirt-nw-se" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="name" value="grass-dirt-ne-se" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="name" value="grass-dirt-nw-ne-se" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="name" value="grass-dirt-sw-se" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="name" value="grass-dirt-nw-sw-se" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="name" value="grass-dirt-ne-sw-se" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="name" value="grass-dirt-nw-ne-2" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="name" value="grass-dirt-nw-sw-2" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="name" value="grass-dirt-ne-se-2" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="name" value="grass-dirt-sw-se-2" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="name" value="grass-dirt-nw-ne-3" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="name" value="grass-dirt-nw-sw-3" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="name" value="grass-dirt-ne-se-3" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="name" value="grass-dirt-sw-se-3" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="name" value="grass-forest-nw" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="name" value="grass-forest-ne" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="name" value="grass-forest-nw-ne" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="name" value="grass-forest-sw" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="name" value="grass-forest-nw-sw" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="name" value="grass-forest-ne-sw" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="name" value="grass-forest-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="name" value="grass-forest-se" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="name" value="grass-forest-nw-se" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="name" value="grass-forest-ne-se" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="name" value="grass-forest-nw-ne-se" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="name" value="grass-forest-sw-se" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="name" value="grass-forest-nw-sw-se" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="name" value="grass-forest-ne-sw-se" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="name" value="grass-forest-nw-ne-2" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="name" value="grass-forest-nw-sw-2" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="name" value="grass-forest-ne-se-2" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="name" value="grass-forest-sw-se-2" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="name" value="grass-forest-nw-ne-3" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="name" value="grass-forest-nw-sw-3" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="name" value="grass-forest-ne-se-3" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="name" value="grass-forest-sw-se-3" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="name" value="grass-cobbles-nw" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="name" value="grass-cobbles-ne" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="name" value="grass-cobbles-nw-ne" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="name" value="grass-cobbles-sw" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="name" value="grass-cobbles-nw-sw" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="name" value="grass-cobbles-ne-sw" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="name" value="grass-cobbles-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="name" value="grass-cobbles-se" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="name" value="grass-cobbles-nw-se" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="name" value="grass-cobbles-ne-se" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="name" value="grass-cobbles-nw-ne-se" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="name" value="grass-cobbles-sw-se" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="name" value="grass-cobbles-nw-sw-se" />
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="name" value="grass-cobbles-ne-sw-se" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="name" value="grass-cobbles-nw-ne-2" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="name" value="grass-cobbles-nw-sw-2" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="name" value="grass-cobbles-ne-se-2" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="name" value="grass-cobbles-sw-se-2" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="name" value="grass-cobbles-nw-ne-3" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="name" value="grass-cobbles-nw-sw-3" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="name" value="grass-cobbles-ne-se-3" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="name" value="grass-cobbles-sw-se-3" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="name" value="forest-dirt-nw" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="name" value="forest-dirt-ne" />
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="name" value="forest-dirt-nw-ne" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="name" value="forest-dirt-sw" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="name" value="forest-dirt-nw-sw" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="name" value="forest-dirt-ne-sw" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="name" value="forest-dirt-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="name" value="forest-dirt-se" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="name" value="forest-dirt-nw-se" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="name" value="forest-dirt-ne-se" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="name" value="forest-dirt-nw-ne-se" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="name" value="forest-dirt-sw-se" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="name" value="forest-dirt-nw-sw-se" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="name" value="forest-dirt-ne-sw-se" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="name" value="forest-dirt-nw-ne-2" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="name" value="forest-dirt-nw-sw-2" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="name" value="forest-dirt-ne-se-2" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="name" value="forest-dirt-sw-se-2" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="name" value="forest-dirt-nw-ne-3" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="name" value="forest-dirt-nw-sw-3" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="name" value="forest-dirt-ne-se-3" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="name" value="forest-dirt-sw-se-3" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="name" value="dirt-cobbles-nw" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="name" value="dirt-cobbles-ne" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="name" value="dirt-cobbles-nw-ne" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="name" value="dirt-cobbles-sw" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="name" value="dirt-cobbles-nw-sw" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="name" value="dirt-cobbles-ne-sw" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="name" value="dirt-cobbles-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="name" value="dirt-cobbles-se" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="name" value="dirt-cobbles-nw-se" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="name" value="dirt-cobbles-ne-se" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="name" value="dirt-cobbles-nw-ne-se" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="name" value="dirt-cobbles-sw-se" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="name" value="dirt-cobbles-nw-sw-se" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="name" value="dirt-cobbles-ne-sw-se" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="name" value="dirt-cobbles-nw-ne-2" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="name" value="dirt-cobbles-nw-sw-2" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="name" value="dirt-cobbles-ne-se-2" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="name" value="dirt-cobbles-sw-se-2" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="name" value="dirt-cobbles-nw-ne-3" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="name" value="dirt-cobbles-nw-sw-3" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="name" value="dirt-cobbles-ne-se-3" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="name" value="dirt-cobbles-sw-se-3" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="name" value="snow-trodden-nw" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="name" value="snow-trodden-ne" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="name" value="snow-trodden-nw-ne" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="name" value="snow-trodden-sw" />
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="name" value="snow-trodden-nw-sw" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="name" value="snow-trodden-ne-sw" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="name" value="snow-trodden-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="name" value="snow-trodden-se" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="name" value="snow-trodden-nw-se" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="name" value="snow-trodden-ne-se" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="name" value="snow-trodden-nw-ne-se" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="name" value="snow-trodden-sw-se" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="name" value="snow-trodden-nw-sw-se" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="name" value="snow-trodden-ne-sw-se" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="name" value="snow-trodden-nw-ne-2" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="name" value="snow-trodden-nw-sw-2" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="name" value="snow-trodden-ne-se-2" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="name" value="snow-trodden-sw-se-2" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="name" value="snow-trodden-nw-ne-3" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="name" value="snow-trodden-nw-sw-3" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="name" value="snow-trodden-ne-se-3" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="name" value="snow-trodden-sw-se-3" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="name" value="snow-ice-nw" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="name" value="snow-ice-ne" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="name" value="snow-ice-nw-ne" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="name" value="snow-ice-sw" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="name" value="snow-ice-nw-sw" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="name" value="snow-ice-ne-sw" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="name" value="snow-ice-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="name" value="snow-ice-se" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="name" value="snow-ice-nw-se" />
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="name" value="snow-ice-ne-se" />
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="name" value="snow-ice-nw-ne-se" />
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="name" value="snow-ice-sw-se" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="name" value="snow-ice-nw-sw-se" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="name" value="snow-ice-ne-sw-se" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="name" value="snow-ice-nw-ne-2" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="name" value="snow-ice-nw-sw-2" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="name" value="snow-ice-ne-se-2" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="name" value="snow-ice-sw-se-2" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="name" value="snow-ice-nw-ne-3" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="name" value="snow-ice-nw-sw-3" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="name" value="snow-ice-ne-se-3" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="name" value="snow-ice-sw-se-3" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="name" value="snow-grass-nw" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="name" value="snow-grass-ne" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="name" value="snow-grass-nw-ne" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="name" value="snow-grass-sw" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="name" value="snow-grass-nw-sw" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="name" value="snow-grass-ne-sw" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="name" value="snow-grass-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="name" value="snow-grass-se" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="name" value="snow-grass-nw-se" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="name" value="snow-grass-ne-se" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="name" value="snow-grass-nw-ne-se" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="name" value="snow-grass-sw-se" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="name" value="snow-grass-nw-sw-se" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="name" value="snow-grass-ne-sw-se" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="name" value="snow-grass-nw-ne-2" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="name" value="snow-grass-nw-sw-2" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="name" value="snow-grass-ne-se-2" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="name" value="snow-grass-sw-se-2" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="name" value="snow-grass-nw-ne-3" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="name" value="snow-grass-nw-sw-3" />
  </properties>
 </tile>
 <tile id="270">
  <properties>
   <property name="name" value="snow-grass-ne-se-3" />
  </properties>
 </tile>
 <tile id="271">
  <properties>
   <property name="name" value="snow-grass-sw-se-3" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="name" value="sand-concrete-nw" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="name" value="sand-concrete-ne" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="name" value="sand-concrete-nw-ne" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="name" value="sand-concrete-sw" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="name" value="sand-concrete-nw-sw" />
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="name" value="sand-concrete-ne-sw" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="name" value="sand-concrete-nw-ne-sw" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="name" value="sand-concrete-se" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="name" value="sand-concrete-nw-se" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="name" value="sand-concrete-ne-se" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="name" value="sand-concrete-nw-ne-se" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="name" value="sand-concrete-sw-se" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="name" value="sand-concrete-nw-sw-se" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="name" value="sand-concrete-ne-sw-se" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="name" value="sand-concrete-nw-ne-2" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="name" value="sand-concrete-nw-sw-2" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="name" value="sand-concrete-ne-se-2" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="name" value="sand-concrete-sw-se-2" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="name" value="sand-concrete-nw-ne-3" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="name" value="sand-concrete-nw-sw-3" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="name" value="sand-concrete-ne-se-3" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="name" value="sand-concrete-sw-se-3" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="name" value="grass-water-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="294" duration="280" />
   <frame tileid="928" duration="280" />
   <frame tileid="929" duration="280" />
   <frame tileid="930" duration="280" />
  </animation>
 </tile>
 <tile id="295">
  <properties>
   <property name="name" value="grass-water-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="295" duration="280" />
   <frame tileid="931" duration="280" />
   <frame tileid="932" duration="280" />
   <frame tileid="933" duration="280" />
  </animation>
 </tile>
 <tile id="296">
  <properties>
   <property name="name" value="grass-water-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="296" duration="280" />
   <frame tileid="934" duration="280" />
   <frame tileid="935" duration="280" />
   <frame tileid="936" duration="280" />
  </animation>
 </tile>
 <tile id="297">
  <properties>
   <property name="name" value="grass-water-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="297" duration="280" />
   <frame tileid="937" duration="280" />
   <frame tileid="938" duration="280" />
   <frame tileid="939" duration="280" />
  </animation>
 </tile>
 <tile id="298">
  <properties>
   <property name="name" value="grass-water-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="298" duration="280" />
   <frame tileid="940" duration="280" />
   <frame tileid="941" duration="280" />
   <frame tileid="942" duration="280" />
  </animation>
 </tile>
 <tile id="299">
  <properties>
   <property name="name" value="grass-water-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="299" duration="280" />
   <frame tileid="943" duration="280" />
   <frame tileid="944" duration="280" />
   <frame tileid="945" duration="280" />
  </animation>
 </tile>
 <tile id="300">
  <properties>
   <property name="name" value="grass-water-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="300" duration="280" />
   <frame tileid="946" duration="280" />
   <frame tileid="947" duration="280" />
   <frame tileid="948" duration="280" />
  </animation>
 </tile>
 <tile id="301">
  <properties>
   <property name="name" value="grass-water-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="301" duration="280" />
   <frame tileid="949" duration="280" />
   <frame tileid="950" duration="280" />
   <frame tileid="951" duration="280" />
  </animation>
 </tile>
 <tile id="302">
  <properties>
   <property name="name" value="grass-water-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="302" duration="280" />
   <frame tileid="952" duration="280" />
   <frame tileid="953" duration="280" />
   <frame tileid="954" duration="280" />
  </animation>
 </tile>
 <tile id="303">
  <properties>
   <property name="name" value="grass-water-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="303" duration="280" />
   <frame tileid="955" duration="280" />
   <frame tileid="956" duration="280" />
   <frame tileid="957" duration="280" />
  </animation>
 </tile>
 <tile id="304">
  <properties>
   <property name="name" value="grass-water-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="304" duration="280" />
   <frame tileid="958" duration="280" />
   <frame tileid="959" duration="280" />
   <frame tileid="960" duration="280" />
  </animation>
 </tile>
 <tile id="305">
  <properties>
   <property name="name" value="grass-water-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="305" duration="280" />
   <frame tileid="961" duration="280" />
   <frame tileid="962" duration="280" />
   <frame tileid="963" duration="280" />
  </animation>
 </tile>
 <tile id="306">
  <properties>
   <property name="name" value="grass-water-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="306" duration="280" />
   <frame tileid="964" duration="280" />
   <frame tileid="965" duration="280" />
   <frame tileid="966" duration="280" />
  </animation>
 </tile>
 <tile id="307">
  <properties>
   <property name="name" value="grass-water-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="307" duration="280" />
   <frame tileid="967" duration="280" />
   <frame tileid="968" duration="280" />
   <frame tileid="969" duration="280" />
  </animation>
 </tile>
 <tile id="308">
  <properties>
   <property name="name" value="grass-water-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="308" duration="280" />
   <frame tileid="970" duration="280" />
   <frame tileid="971" duration="280" />
   <frame tileid="972" duration="280" />
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="name" value="grass-water-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="309" duration="280" />
   <frame tileid="973" duration="280" />
   <frame tileid="974" duration="280" />
   <frame tileid="975" duration="280" />
  </animation>
 </tile>
 <tile id="310">
  <properties>
   <property name="name" value="grass-water-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="310" duration="280" />
   <frame tileid="976" duration="280" />
   <frame tileid="977" duration="280" />
   <frame tileid="978" duration="280" />
  </animation>
 </tile>
 <tile id="311">
  <properties>
   <property name="name" value="grass-water-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="311" duration="280" />
   <frame tileid="979" duration="280" />
   <frame tileid="980" duration="280" />
   <frame tileid="981" duration="280" />
  </animation>
 </tile>
 <tile id="312">
  <properties>
   <property name="name" value="grass-water-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="312" duration="280" />
   <frame tileid="982" duration="280" />
   <frame tileid="983" duration="280" />
   <frame tileid="984" duration="280" />
  </animation>
 </tile>
 <tile id="313">
  <properties>
   <property name="name" value="grass-water-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="313" duration="280" />
   <frame tileid="985" duration="280" />
   <frame tileid="986" duration="280" />
   <frame tileid="987" duration="280" />
  </animation>
 </tile>
 <tile id="314">
  <properties>
   <property name="name" value="grass-water-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="314" duration="280" />
   <frame tileid="988" duration="280" />
   <frame tileid="989" duration="280" />
   <frame tileid="990" duration="280" />
  </animation>
 </tile>
 <tile id="315">
  <properties>
   <property name="name" value="grass-water-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="315" duration="280" />
   <frame tileid="991" duration="280" />
   <frame tileid="992" duration="280" />
   <frame tileid="993" duration="280" />
  </animation>
 </tile>
 <tile id="316">
  <properties>
   <property name="name" value="forest-water-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="316" duration="280" />
   <frame tileid="994" duration="280" />
   <frame tileid="995" duration="280" />
   <frame tileid="996" duration="280" />
  </animation>
 </tile>
 <tile id="317">
  <properties>
   <property name="name" value="forest-water-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="317" duration="280" />
   <frame tileid="997" duration="280" />
   <frame tileid="998" duration="280" />
   <frame tileid="999" duration="280" />
  </animation>
 </tile>
 <tile id="318">
  <properties>
   <property name="name" value="forest-water-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="318" duration="280" />
   <frame tileid="1000" duration="280" />
   <frame tileid="1001" duration="280" />
   <frame tileid="1002" duration="280" />
  </animation>
 </tile>
 <tile id="319">
  <properties>
   <property name="name" value="forest-water-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="319" duration="280" />
   <frame tileid="1003" duration="280" />
   <frame tileid="1004" duration="280" />
   <frame tileid="1005" duration="280" />
  </animation>
 </tile>
 <tile id="320">
  <properties>
   <property name="name" value="forest-water-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="320" duration="280" />
   <frame tileid="1006" duration="280" />
   <frame tileid="1007" duration="280" />
   <frame tileid="1008" duration="280" />
  </animation>
 </tile>
 <tile id="321">
  <properties>
   <property name="name" value="forest-water-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="321" duration="280" />
   <frame tileid="1009" duration="280" />
   <frame tileid="1010" duration="280" />
   <frame tileid="1011" duration="280" />
  </animation>
 </tile>
 <tile id="322">
  <properties>
   <property name="name" value="forest-water-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="322" duration="280" />
   <frame tileid="1012" duration="280" />
   <frame tileid="1013" duration="280" />
   <frame tileid="1014" duration="280" />
  </animation>
 </tile>
 <tile id="323">
  <properties>
   <property name="name" value="forest-water-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="323" duration="280" />
   <frame tileid="1015" duration="280" />
   <frame tileid="1016" duration="280" />
   <frame tileid="1017" duration="280" />
  </animation>
 </tile>
 <tile id="324">
  <properties>
   <property name="name" value="forest-water-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="324" duration="280" />
   <frame tileid="1018" duration="280" />
   <frame tileid="1019" duration="280" />
   <frame tileid="1020" duration="280" />
  </animation>
 </tile>
 <tile id="325">
  <properties>
   <property name="name" value="forest-water-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="325" duration="280" />
   <frame tileid="1021" duration="280" />
   <frame tileid="1022" duration="280" />
   <frame tileid="1023" duration="280" />
  </animation>
 </tile>
 <tile id="326">
  <properties>
   <property name="name" value="forest-water-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="326" duration="280" />
   <frame tileid="1024" duration="280" />
   <frame tileid="1025" duration="280" />
   <frame tileid="1026" duration="280" />
  </animation>
 </tile>
 <tile id="327">
  <properties>
   <property name="name" value="forest-water-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="327" duration="280" />
   <frame tileid="1027" duration="280" />
   <frame tileid="1028" duration="280" />
   <frame tileid="1029" duration="280" />
  </animation>
 </tile>
 <tile id="328">
  <properties>
   <property name="name" value="forest-water-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="328" duration="280" />
   <frame tileid="1030" duration="280" />
   <frame tileid="1031" duration="280" />
   <frame tileid="1032" duration="280" />
  </animation>
 </tile>
 <tile id="329">
  <properties>
   <property name="name" value="forest-water-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="329" duration="280" />
   <frame tileid="1033" duration="280" />
   <frame tileid="1034" duration="280" />
   <frame tileid="1035" duration="280" />
  </animation>
 </tile>
 <tile id="330">
  <properties>
   <property name="name" value="forest-water-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="330" duration="280" />
   <frame tileid="1036" duration="280" />
   <frame tileid="1037" duration="280" />
   <frame tileid="1038" duration="280" />
  </animation>
 </tile>
 <tile id="331">
  <properties>
   <property name="name" value="forest-water-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="331" duration="280" />
   <frame tileid="1039" duration="280" />
   <frame tileid="1040" duration="280" />
   <frame tileid="1041" duration="280" />
  </animation>
 </tile>
 <tile id="332">
  <properties>
   <property name="name" value="forest-water-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="332" duration="280" />
   <frame tileid="1042" duration="280" />
   <frame tileid="1043" duration="280" />
   <frame tileid="1044" duration="280" />
  </animation>
 </tile>
 <tile id="333">
  <properties>
   <property name="name" value="forest-water-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="333" duration="280" />
   <frame tileid="1045" duration="280" />
   <frame tileid="1046" duration="280" />
   <frame tileid="1047" duration="280" />
  </animation>
 </tile>
 <tile id="334">
  <properties>
   <property name="name" value="forest-water-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="334" duration="280" />
   <frame tileid="1048" duration="280" />
   <frame tileid="1049" duration="280" />
   <frame tileid="1050" duration="280" />
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="name" value="forest-water-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="335" duration="280" />
   <frame tileid="1051" duration="280" />
   <frame tileid="1052" duration="280" />
   <frame tileid="1053" duration="280" />
  </animation>
 </tile>
 <tile id="336">
  <properties>
   <property name="name" value="forest-water-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="336" duration="280" />
   <frame tileid="1054" duration="280" />
   <frame tileid="1055" duration="280" />
   <frame tileid="1056" duration="280" />
  </animation>
 </tile>
 <tile id="337">
  <properties>
   <property name="name" value="forest-water-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="337" duration="280" />
   <frame tileid="1057" duration="280" />
   <frame tileid="1058" duration="280" />
   <frame tileid="1059" duration="280" />
  </animation>
 </tile>
 <tile id="338">
  <properties>
   <property name="name" value="dirt-water-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="338" duration="280" />
   <frame tileid="1060" duration="280" />
   <frame tileid="1061" duration="280" />
   <frame tileid="1062" duration="280" />
  </animation>
 </tile>
 <tile id="339">
  <properties>
   <property name="name" value="dirt-water-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="339" duration="280" />
   <frame tileid="1063" duration="280" />
   <frame tileid="1064" duration="280" />
   <frame tileid="1065" duration="280" />
  </animation>
 </tile>
 <tile id="340">
  <properties>
   <property name="name" value="dirt-water-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="340" duration="280" />
   <frame tileid="1066" duration="280" />
   <frame tileid="1067" duration="280" />
   <frame tileid="1068" duration="280" />
  </animation>
 </tile>
 <tile id="341">
  <properties>
   <property name="name" value="dirt-water-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="341" duration="280" />
   <frame tileid="1069" duration="280" />
   <frame tileid="1070" duration="280" />
   <frame tileid="1071" duration="280" />
  </animation>
 </tile>
 <tile id="342">
  <properties>
   <property name="name" value="dirt-water-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="342" duration="280" />
   <frame tileid="1072" duration="280" />
   <frame tileid="1073" duration="280" />
   <frame tileid="1074" duration="280" />
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="name" value="dirt-water-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="343" duration="280" />
   <frame tileid="1075" duration="280" />
   <frame tileid="1076" duration="280" />
   <frame tileid="1077" duration="280" />
  </animation>
 </tile>
 <tile id="344">
  <properties>
   <property name="name" value="dirt-water-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="344" duration="280" />
   <frame tileid="1078" duration="280" />
   <frame tileid="1079" duration="280" />
   <frame tileid="1080" duration="280" />
  </animation>
 </tile>
 <tile id="345">
  <properties>
   <property name="name" value="dirt-water-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="345" duration="280" />
   <frame tileid="1081" duration="280" />
   <frame tileid="1082" duration="280" />
   <frame tileid="1083" duration="280" />
  </animation>
 </tile>
 <tile id="346">
  <properties>
   <property name="name" value="dirt-water-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="346" duration="280" />
   <frame tileid="1084" duration="280" />
   <frame tileid="1085" duration="280" />
   <frame tileid="1086" duration="280" />
  </animation>
 </tile>
 <tile id="347">
  <properties>
   <property name="name" value="dirt-water-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="347" duration="280" />
   <frame tileid="1087" duration="280" />
   <frame tileid="1088" duration="280" />
   <frame tileid="1089" duration="280" />
  </animation>
 </tile>
 <tile id="348">
  <properties>
   <property name="name" value="dirt-water-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="348" duration="280" />
   <frame tileid="1090" duration="280" />
   <frame tileid="1091" duration="280" />
   <frame tileid="1092" duration="280" />
  </animation>
 </tile>
 <tile id="349">
  <properties>
   <property name="name" value="dirt-water-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="349" duration="280" />
   <frame tileid="1093" duration="280" />
   <frame tileid="1094" duration="280" />
   <frame tileid="1095" duration="280" />
  </animation>
 </tile>
 <tile id="350">
  <properties>
   <property name="name" value="dirt-water-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="350" duration="280" />
   <frame tileid="1096" duration="280" />
   <frame tileid="1097" duration="280" />
   <frame tileid="1098" duration="280" />
  </animation>
 </tile>
 <tile id="351">
  <properties>
   <property name="name" value="dirt-water-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="351" duration="280" />
   <frame tileid="1099" duration="280" />
   <frame tileid="1100" duration="280" />
   <frame tileid="1101" duration="280" />
  </animation>
 </tile>
 <tile id="352">
  <properties>
   <property name="name" value="dirt-water-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="352" duration="280" />
   <frame tileid="1102" duration="280" />
   <frame tileid="1103" duration="280" />
   <frame tileid="1104" duration="280" />
  </animation>
 </tile>
 <tile id="353">
  <properties>
   <property name="name" value="dirt-water-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="353" duration="280" />
   <frame tileid="1105" duration="280" />
   <frame tileid="1106" duration="280" />
   <frame tileid="1107" duration="280" />
  </animation>
 </tile>
 <tile id="354">
  <properties>
   <property name="name" value="dirt-water-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="354" duration="280" />
   <frame tileid="1108" duration="280" />
   <frame tileid="1109" duration="280" />
   <frame tileid="1110" duration="280" />
  </animation>
 </tile>
 <tile id="355">
  <properties>
   <property name="name" value="dirt-water-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="355" duration="280" />
   <frame tileid="1111" duration="280" />
   <frame tileid="1112" duration="280" />
   <frame tileid="1113" duration="280" />
  </animation>
 </tile>
 <tile id="356">
  <properties>
   <property name="name" value="dirt-water-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="356" duration="280" />
   <frame tileid="1114" duration="280" />
   <frame tileid="1115" duration="280" />
   <frame tileid="1116" duration="280" />
  </animation>
 </tile>
 <tile id="357">
  <properties>
   <property name="name" value="dirt-water-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="357" duration="280" />
   <frame tileid="1117" duration="280" />
   <frame tileid="1118" duration="280" />
   <frame tileid="1119" duration="280" />
  </animation>
 </tile>
 <tile id="358">
  <properties>
   <property name="name" value="dirt-water-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="358" duration="280" />
   <frame tileid="1120" duration="280" />
   <frame tileid="1121" duration="280" />
   <frame tileid="1122" duration="280" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="name" value="dirt-water-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="359" duration="280" />
   <frame tileid="1123" duration="280" />
   <frame tileid="1124" duration="280" />
   <frame tileid="1125" duration="280" />
  </animation>
 </tile>
 <tile id="360">
  <properties>
   <property name="name" value="cave-cave-water-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="360" duration="280" />
   <frame tileid="1126" duration="280" />
   <frame tileid="1127" duration="280" />
   <frame tileid="1128" duration="280" />
  </animation>
 </tile>
 <tile id="361">
  <properties>
   <property name="name" value="cave-cave-water-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="361" duration="280" />
   <frame tileid="1129" duration="280" />
   <frame tileid="1130" duration="280" />
   <frame tileid="1131" duration="280" />
  </animation>
 </tile>
 <tile id="362">
  <properties>
   <property name="name" value="cave-cave-water-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="362" duration="280" />
   <frame tileid="1132" duration="280" />
   <frame tileid="1133" duration="280" />
   <frame tileid="1134" duration="280" />
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="name" value="cave-cave-water-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="363" duration="280" />
   <frame tileid="1135" duration="280" />
   <frame tileid="1136" duration="280" />
   <frame tileid="1137" duration="280" />
  </animation>
 </tile>
 <tile id="364">
  <properties>
   <property name="name" value="cave-cave-water-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="364" duration="280" />
   <frame tileid="1138" duration="280" />
   <frame tileid="1139" duration="280" />
   <frame tileid="1140" duration="280" />
  </animation>
 </tile>
 <tile id="365">
  <properties>
   <property name="name" value="cave-cave-water-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="365" duration="280" />
   <frame tileid="1141" duration="280" />
   <frame tileid="1142" duration="280" />
   <frame tileid="1143" duration="280" />
  </animation>
 </tile>
 <tile id="366">
  <properties>
   <property name="name" value="cave-cave-water-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="366" duration="280" />
   <frame tileid="1144" duration="280" />
   <frame tileid="1145" duration="280" />
   <frame tileid="1146" duration="280" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="name" value="cave-cave-water-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="367" duration="280" />
   <frame tileid="1147" duration="280" />
   <frame tileid="1148" duration="280" />
   <frame tileid="1149" duration="280" />
  </animation>
 </tile>
 <tile id="368">
  <properties>
   <property name="name" value="cave-cave-water-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="368" duration="280" />
   <frame tileid="1150" duration="280" />
   <frame tileid="1151" duration="280" />
   <frame tileid="1152" duration="280" />
  </animation>
 </tile>
 <tile id="369">
  <properties>
   <property name="name" value="cave-cave-water-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="369" duration="280" />
   <frame tileid="1153" duration="280" />
   <frame tileid="1154" duration="280" />
   <frame tileid="1155" duration="280" />
  </animation>
 </tile>
 <tile id="370">
  <properties>
   <property name="name" value="cave-cave-water-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="370" duration="280" />
   <frame tileid="1156" duration="280" />
   <frame tileid="1157" duration="280" />
   <frame tileid="1158" duration="280" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="name" value="cave-cave-water-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="371" duration="280" />
   <frame tileid="1159" duration="280" />
   <frame tileid="1160" duration="280" />
   <frame tileid="1161" duration="280" />
  </animation>
 </tile>
 <tile id="372">
  <properties>
   <property name="name" value="cave-cave-water-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="372" duration="280" />
   <frame tileid="1162" duration="280" />
   <frame tileid="1163" duration="280" />
   <frame tileid="1164" duration="280" />
  </animation>
 </tile>
 <tile id="373">
  <properties>
   <property name="name" value="cave-cave-water-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="373" duration="280" />
   <frame tileid="1165" duration="280" />
   <frame tileid="1166" duration="280" />
   <frame tileid="1167" duration="280" />
  </animation>
 </tile>
 <tile id="374">
  <properties>
   <property name="name" value="cave-cave-water-nw-ne-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="374" duration="280" />
   <frame tileid="1168" duration="280" />
   <frame tileid="1169" duration="280" />
   <frame tileid="1170" duration="280" />
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="name" value="cave-cave-water-nw-sw-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="375" duration="280" />
   <frame tileid="1171" duration="280" />
   <frame tileid="1172" duration="280" />
   <frame tileid="1173" duration="280" />
  </animation>
 </tile>
 <tile id="376">
  <properties>
   <property name="name" value="cave-cave-water-ne-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="376" duration="280" />
   <frame tileid="1174" duration="280" />
   <frame tileid="1175" duration="280" />
   <frame tileid="1176" duration="280" />
  </animation>
 </tile>
 <tile id="377">
  <properties>
   <property name="name" value="cave-cave-water-sw-se-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="377" duration="280" />
   <frame tileid="1177" duration="280" />
   <frame tileid="1178" duration="280" />
   <frame tileid="1179" duration="280" />
  </animation>
 </tile>
 <tile id="378">
  <properties>
   <property name="name" value="cave-cave-water-nw-ne-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="378" duration="280" />
   <frame tileid="1180" duration="280" />
   <frame tileid="1181" duration="280" />
   <frame tileid="1182" duration="280" />
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="name" value="cave-cave-water-nw-sw-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="379" duration="280" />
   <frame tileid="1183" duration="280" />
   <frame tileid="1184" duration="280" />
   <frame tileid="1185" duration="280" />
  </animation>
 </tile>
 <tile id="380">
  <properties>
   <property name="name" value="cave-cave-water-ne-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="380" duration="280" />
   <frame tileid="1186" duration="280" />
   <frame tileid="1187" duration="280" />
   <frame tileid="1188" duration="280" />
  </animation>
 </tile>
 <tile id="381">
  <properties>
   <property name="name" value="cave-cave-water-sw-se-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="381" duration="280" />
   <frame tileid="1189" duration="280" />
   <frame tileid="1190" duration="280" />
   <frame tileid="1191" duration="280" />
  </animation>
 </tile>
 <tile id="384">
  <properties>
   <property name="name" value="cave-rock-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="385">
  <properties>
   <property name="name" value="cave-rock-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="386">
  <properties>
   <property name="name" value="cave-rock-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="387">
  <properties>
   <property name="name" value="cave-rock-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="388">
  <properties>
   <property name="name" value="cave-rock-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="389">
  <properties>
   <property name="name" value="cave-rock-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="390">
  <properties>
   <property name="name" value="cave-rock-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="391">
  <properties>
   <property name="name" value="cave-rock-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="392">
  <properties>
   <property name="name" value="cave-rock-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="393">
  <properties>
   <property name="name" value="cave-rock-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="394">
  <properties>
   <property name="name" value="cave-rock-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="395">
  <properties>
   <property name="name" value="cave-rock-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="396">
  <properties>
   <property name="name" value="cave-rock-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="397">
  <properties>
   <property name="name" value="cave-rock-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="398">
  <properties>
   <property name="name" value="cave-rock" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="399">
  <properties>
   <property name="name" value="cave-rock-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="400">
  <properties>
   <property name="name" value="rock-wall-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="401">
  <properties>
   <property name="name" value="rock-wall-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="402">
  <properties>
   <property name="name" value="rock-wall-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="403">
  <properties>
   <property name="name" value="rock-wall-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="404">
  <properties>
   <property name="name" value="rock-wall-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="405">
  <properties>
   <property name="name" value="rock-wall-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="406">
  <properties>
   <property name="name" value="rock-wall-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="407">
  <properties>
   <property name="name" value="rock-wall-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="408">
  <properties>
   <property name="name" value="rock-wall-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="409">
  <properties>
   <property name="name" value="rock-wall-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="410">
  <properties>
   <property name="name" value="rock-wall-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="411">
  <properties>
   <property name="name" value="rock-wall-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="12" />
  </objectgroup>
 </tile>
 <tile id="412">
  <properties>
   <property name="name" value="rock-wall-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="413">
  <properties>
   <property name="name" value="rock-wall-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="12" />
  </objectgroup>
 </tile>
 <tile id="414">
  <properties>
   <property name="name" value="rock-wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="415">
  <properties>
   <property name="name" value="rock-wall-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="416">
  <properties>
   <property name="name" value="grass-plateau-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="417">
  <properties>
   <property name="name" value="grass-plateau-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="418">
  <properties>
   <property name="name" value="grass-plateau-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="419">
  <properties>
   <property name="name" value="grass-plateau-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="4" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="420">
  <properties>
   <property name="name" value="grass-plateau-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="421">
  <properties>
   <property name="name" value="grass-plateau-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="4" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="422">
  <properties>
   <property name="name" value="grass-plateau-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="4" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="423">
  <properties>
   <property name="name" value="grass-plateau-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="4" />
   <object id="2" x="8" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="424">
  <properties>
   <property name="name" value="grass-plateau-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="4" />
   <object id="3" x="8" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="425">
  <properties>
   <property name="name" value="grass-plateau-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="426">
  <properties>
   <property name="name" value="grass-plateau-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="427">
  <properties>
   <property name="name" value="grass-plateau-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="428">
  <properties>
   <property name="name" value="grass-plateau-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="8" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="429">
  <properties>
   <property name="name" value="grass-plateau-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="430">
  <properties>
   <property name="name" value="grass-plateau" />
  </properties>
 </tile>
 <tile id="431">
  <properties>
   <property name="name" value="grass-plateau-2" />
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="name" value="snow-plateau-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="433">
  <properties>
   <property name="name" value="snow-plateau-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
 </tile>
 <tile id="434">
  <properties>
   <property name="name" value="snow-plateau-nw-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="435">
  <properties>
   <property name="name" value="snow-plateau-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="8" height="4" />
   <object id="2" x="4" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="436">
  <properties>
   <property name="name" value="snow-plateau-nw-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="437">
  <properties>
   <property name="name" value="snow-plateau-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="0" y="4" width="8" height="4" />
   <object id="3" x="4" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="438">
  <properties>
   <property name="name" value="snow-plateau-nw-ne-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
   <object id="2" x="4" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="439">
  <properties>
   <property name="name" value="snow-plateau-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="4" width="8" height="4" />
   <object id="2" x="8" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="440">
  <properties>
   <property name="name" value="snow-plateau-nw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="8" height="4" />
   <object id="3" x="8" y="8" width="4" height="8" />
  </objectgroup>
 </tile>
 <tile id="441">
  <properties>
   <property name="name" value="snow-plateau-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="442">
  <properties>
   <property name="name" value="snow-plateau-nw-ne-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
   <object id="2" x="8" y="4" width="4" height="12" />
  </objectgroup>
 </tile>
 <tile id="443">
  <properties>
   <property name="name" value="snow-plateau-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="444">
  <properties>
   <property name="name" value="snow-plateau-nw-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="0" width="4" height="4" />
   <object id="2" x="8" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="445">
  <properties>
   <property name="name" value="snow-plateau-ne-sw-se" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="4" height="4" />
   <object id="2" x="0" y="4" width="8" height="4" />
  </objectgroup>
 </tile>
 <tile id="446">
  <properties>
   <property name="name" value="snow-plateau" />
  </properties>
 </tile>
 <tile id="447">
  <properties>
   <property name="name" value="snow-plateau-2" />
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="name" value="grass-cliff-back-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="449">
  <properties>
   <property name="name" value="grass-cliff-back" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="450">
  <properties>
   <property name="name" value="grass-cliff-back-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="451">
  <properties>
   <property name="name" value="snow-cliff-back-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="452">
  <properties>
   <property name="name" value="snow-cliff-back" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
  </objectgroup>
 </tile>
 <tile id="453">
  <properties>
   <property name="name" value="snow-cliff-back-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="4" />
   <object id="2" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="454">
  <properties>
   <property name="name" value="grass-ledge-left" />
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="name" value="grass-ledge" />
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="name" value="grass-ledge-right" />
  </properties>
 </tile>
 <tile id="457">
  <properties>
   <property name="name" value="stairs" />
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="name" value="stairs-left" />
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="name" value="stairs-middle" />
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="name" value="stairs-right" />
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="name" value="grass-cliff-top-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="465">
  <properties>
   <property name="name" value="grass-cliff-top" />
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="name" value="grass-cliff-top-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="467">
  <properties>
   <property name="name" value="snow-cliff-top-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="468">
  <properties>
   <property name="name" value="snow-cliff-top" />
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="name" value="snow-cliff-top-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="12" y="0" width="4" height="16" />
  </objectgroup>
 </tile>
 <tile id="470">
  <properties>
   <property name="name" value="snow-ledge-left" />
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="name" value="snow-ledge" />
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="name" value="snow-ledge-right" />
  </properties>
 </tile>
 <tile id="473">
  <properties>
   <property name="name" value="snow-stairs" />
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="name" value="snow-stairs-left" />
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="name" value="snow-stairs-middle" />
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="name" value="snow-stairs-right" />
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="name" value="grass-cliff-rim-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="481">
  <properties>
   <property name="name" value="grass-cliff-rim" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="482">
  <properties>
   <property name="name" value="grass-cliff-rim-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="483">
  <properties>
   <property name="name" value="snow-cliff-rim-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="484">
  <properties>
   <property name="name" value="snow-cliff-rim" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="485">
  <properties>
   <property name="name" value="snow-cliff-rim-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="486">
  <properties>
   <property name="name" value="bridge-across" />
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="name" value="bridge-across-top" />
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="name" value="bridge-across-middle" />
  </properties>
 </tile>
 <tile id="489">
  <properties>
   <property name="name" value="bridge-across-bottom" />
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="name" value="bridge-down" />
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="name" value="bridge-down-left" />
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="name" value="bridge-down-middle" />
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="name" value="bridge-down-right" />
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="name" value="grass-cliff-face-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="497">
  <properties>
   <property name="name" value="grass-cliff-face" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="498">
  <properties>
   <property name="name" value="grass-cliff-face-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="499">
  <properties>
   <property name="name" value="snow-cliff-face-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="500">
  <properties>
   <property name="name" value="snow-cliff-face" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="501">
  <properties>
   <property name="name" value="snow-cliff-face-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="502">
  <properties>
   <property name="name" value="cave-mouth-top-left" />
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="name" value="cave-mouth-top" />
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="name" value="cave-mouth-top-right" />
  </properties>
 </tile>
 <tile id="505">
  <properties>
   <property name="name" value="cave-ledge-left" />
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="name" value="cave-ledge" />
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="name" value="cave-ledge-right" />
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="name" value="grass-cliff-foot-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="513">
  <properties>
   <property name="name" value="grass-cliff-foot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="514">
  <properties>
   <property name="name" value="grass-cliff-foot-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="515">
  <properties>
   <property name="name" value="snow-cliff-foot-left" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="516">
  <properties>
   <property name="name" value="snow-cliff-foot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="517">
  <properties>
   <property name="name" value="snow-cliff-foot-right" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="518">
  <properties>
   <property name="name" value="cave-mouth-left" />
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="name" value="cave-mouth" />
  </properties>
 </tile>
 <tile id="520">
  <properties>
   <property name="name" value="cave-mouth-right" />
  </properties>
 </tile>
 <tile id="528">
  <properties>
   <property name="name" value="fence" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="10" />
  </objectgroup>
 </tile>
 <tile id="529">
  <properties>
   <property name="name" value="fence-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="10" />
   <object id="2" x="5" y="0" width="6" height="14" />
  </objectgroup>
 </tile>
 <tile id="530">
  <properties>
   <property name="name" value="fence-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="11" height="10" />
   <object id="2" x="5" y="4" width="6" height="10" />
  </objectgroup>
 </tile>
 <tile id="531">
  <properties>
   <property name="name" value="fence-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="11" height="10" />
   <object id="2" x="5" y="0" width="6" height="14" />
  </objectgroup>
 </tile>
 <tile id="532">
  <properties>
   <property name="name" value="fence-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="10" />
   <object id="2" x="5" y="4" width="6" height="12" />
  </objectgroup>
 </tile>
 <tile id="533">
  <properties>
   <property name="name" value="fence-ns" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="6" height="10" />
   <object id="2" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="534">
  <properties>
   <property name="name" value="fence-es" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="11" height="10" />
   <object id="2" x="5" y="4" width="6" height="12" />
  </objectgroup>
 </tile>
 <tile id="535">
  <properties>
   <property name="name" value="fence-nes" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="4" width="11" height="10" />
   <object id="2" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="536">
  <properties>
   <property name="name" value="fence-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="11" height="10" />
   <object id="2" x="5" y="4" width="6" height="10" />
  </objectgroup>
 </tile>
 <tile id="537">
  <properties>
   <property name="name" value="fence-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="11" height="10" />
   <object id="2" x="5" y="0" width="6" height="14" />
  </objectgroup>
 </tile>
 <tile id="538">
  <properties>
   <property name="name" value="fence-ew" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="5" y="4" width="6" height="10" />
  </objectgroup>
 </tile>
 <tile id="539">
  <properties>
   <property name="name" value="fence-new" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="5" y="0" width="6" height="14" />
  </objectgroup>
 </tile>
 <tile id="540">
  <properties>
   <property name="name" value="fence-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="11" height="10" />
   <object id="2" x="5" y="4" width="6" height="12" />
  </objectgroup>
 </tile>
 <tile id="541">
  <properties>
   <property name="name" value="fence-nsw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="11" height="10" />
   <object id="2" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="542">
  <properties>
   <property name="name" value="fence-esw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="5" y="4" width="6" height="12" />
  </objectgroup>
 </tile>
 <tile id="543">
  <properties>
   <property name="name" value="fence-nesw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="5" y="0" width="6" height="16" />
  </objectgroup>
 </tile>
 <tile id="544">
  <properties>
   <property name="name" value="hedge" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="545">
  <properties>
   <property name="name" value="hedge-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="546">
  <properties>
   <property name="name" value="hedge-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="547">
  <properties>
   <property name="name" value="hedge-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="548">
  <properties>
   <property name="name" value="hedge-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="549">
  <properties>
   <property name="name" value="hedge-ns" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="550">
  <properties>
   <property name="name" value="hedge-es" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="551">
  <properties>
   <property name="name" value="hedge-nes" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="552">
  <properties>
   <property name="name" value="hedge-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="553">
  <properties>
   <property name="name" value="hedge-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="554">
  <properties>
   <property name="name" value="hedge-ew" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="555">
  <properties>
   <property name="name" value="hedge-new" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="556">
  <properties>
   <property name="name" value="hedge-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="557">
  <properties>
   <property name="name" value="hedge-nsw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="558">
  <properties>
   <property name="name" value="hedge-esw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="559">
  <properties>
   <property name="name" value="hedge-nesw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="560">
  <properties>
   <property name="name" value="stone-wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="561">
  <properties>
   <property name="name" value="stone-wall-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="562">
  <properties>
   <property name="name" value="stone-wall-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="563">
  <properties>
   <property name="name" value="stone-wall-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="564">
  <properties>
   <property name="name" value="stone-wall-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="565">
  <properties>
   <property name="name" value="stone-wall-ns" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="566">
  <properties>
   <property name="name" value="stone-wall-es" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="567">
  <properties>
   <property name="name" value="stone-wall-nes" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="568">
  <properties>
   <property name="name" value="stone-wall-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="569">
  <properties>
   <property name="name" value="stone-wall-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="570">
  <properties>
   <property name="name" value="stone-wall-ew" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="571">
  <properties>
   <property name="name" value="stone-wall-new" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="572">
  <properties>
   <property name="name" value="stone-wall-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="573">
  <properties>
   <property name="name" value="stone-wall-nsw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="574">
  <properties>
   <property name="name" value="stone-wall-esw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="575">
  <properties>
   <property name="name" value="stone-wall-nesw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="576">
  <properties>
   <property name="name" value="brick-wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="577">
  <properties>
   <property name="name" value="brick-wall-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="578">
  <properties>
   <property name="name" value="brick-wall-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="579">
  <properties>
   <property name="name" value="brick-wall-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="580">
  <properties>
   <property name="name" value="brick-wall-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="581">
  <properties>
   <property name="name" value="brick-wall-ns" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="582">
  <properties>
   <property name="name" value="brick-wall-es" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="583">
  <properties>
   <property name="name" value="brick-wall-nes" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="584">
  <properties>
   <property name="name" value="brick-wall-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="585">
  <properties>
   <property name="name" value="brick-wall-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="586">
  <properties>
   <property name="name" value="brick-wall-ew" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="10" />
  </objectgroup>
 </tile>
 <tile id="587">
  <properties>
   <property name="name" value="brick-wall-new" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="14" />
  </objectgroup>
 </tile>
 <tile id="588">
  <properties>
   <property name="name" value="brick-wall-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="589">
  <properties>
   <property name="name" value="brick-wall-nsw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="14" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="590">
  <properties>
   <property name="name" value="brick-wall-esw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="4" width="12" height="12" />
  </objectgroup>
 </tile>
 <tile id="591">
  <properties>
   <property name="name" value="brick-wall-nesw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="4" width="16" height="10" />
   <object id="2" x="2" y="0" width="12" height="16" />
  </objectgroup>
 </tile>
 <tile id="592">
  <properties>
   <property name="name" value="room-wall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="593">
  <properties>
   <property name="name" value="room-wall-n" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="594">
  <properties>
   <property name="name" value="room-wall-e" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="595">
  <properties>
   <property name="name" value="room-wall-ne" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="596">
  <properties>
   <property name="name" value="room-wall-s" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="597">
  <properties>
   <property name="name" value="room-wall-ns" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="598">
  <properties>
   <property name="name" value="room-wall-es" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="599">
  <properties>
   <property name="name" value="room-wall-nes" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="600">
  <properties>
   <property name="name" value="room-wall-w" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="601">
  <properties>
   <property name="name" value="room-wall-nw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="602">
  <properties>
   <property name="name" value="room-wall-ew" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="603">
  <properties>
   <property name="name" value="room-wall-new" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="604">
  <properties>
   <property name="name" value="room-wall-sw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="605">
  <properties>
   <property name="name" value="room-wall-nsw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="606">
  <properties>
   <property name="name" value="room-wall-esw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="607">
  <properties>
   <property name="name" value="room-wall-nesw" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="608">
  <properties>
   <property name="name" value="planks" />
  </properties>
 </tile>
 <tile id="609">
  <properties>
   <property name="name" value="planks-2" />
  </properties>
 </tile>
 <tile id="610">
  <properties>
   <property name="name" value="planks-3" />
  </properties>
 </tile>
 <tile id="611">
  <properties>
   <property name="name" value="flagstones" />
  </properties>
 </tile>
 <tile id="612">
  <properties>
   <property name="name" value="flagstones-2" />
  </properties>
 </tile>
 <tile id="613">
  <properties>
   <property name="name" value="mat" />
  </properties>
 </tile>
 <tile id="614">
  <properties>
   <property name="name" value="darkness" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="615">
  <properties>
   <property name="name" value="rug-nw" />
  </properties>
 </tile>
 <tile id="616">
  <properties>
   <property name="name" value="rug-n" />
  </properties>
 </tile>
 <tile id="617">
  <properties>
   <property name="name" value="rug-ne" />
  </properties>
 </tile>
 <tile id="618">
  <properties>
   <property name="name" value="rug-w" />
  </properties>
 </tile>
 <tile id="619">
  <properties>
   <property name="name" value="rug" />
  </properties>
 </tile>
 <tile id="620">
  <properties>
   <property name="name" value="rug-e" />
  </properties>
 </tile>
 <tile id="621">
  <properties>
   <property name="name" value="rug-sw" />
  </properties>
 </tile>
 <tile id="622">
  <properties>
   <property name="name" value="rug-s" />
  </properties>
 </tile>
 <tile id="623">
  <properties>
   <property name="name" value="rug-se" />
  </properties>
 </tile>
 <tile id="624">
  <properties>
   <property name="name" value="room-face" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="625">
  <properties>
   <property name="name" value="room-face-beam" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="626">
  <properties>
   <property name="name" value="room-face-upper" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="627">
  <properties>
   <property name="name" value="room-face-upper-beam" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="628">
  <properties>
   <property name="name" value="room-face-window" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="629">
  <properties>
   <property name="name" value="room-face-painting" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="630">
  <properties>
   <property name="name" value="stone-face" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="16" />
  </objectgroup>
 </tile>
 <tile id="640">
  <properties>
   <property name="name" value="flowers-white" />
  </properties>
 </tile>
 <tile id="641">
  <properties>
   <property name="name" value="flowers-yellow" />
  </properties>
 </tile>
 <tile id="642">
  <properties>
   <property name="name" value="flowers-blue" />
  </properties>
 </tile>
 <tile id="643">
  <properties>
   <property name="name" value="flowers-pink" />
  </properties>
 </tile>
 <tile id="644">
  <properties>
   <property name="name" value="flowers-red" />
  </properties>
 </tile>
 <tile id="645">
  <properties>
   <property name="name" value="flowers-violet" />
  </properties>
 </tile>
 <tile id="646">
  <properties>
   <property name="name" value="tuft" />
  </properties>
 </tile>
 <tile id="647">
  <properties>
   <property name="name" value="tuft-2" />
  </properties>
 </tile>
 <tile id="648">
  <properties>
   <property name="name" value="tuft-dry" />
  </properties>
 </tile>
 <tile id="649">
  <properties>
   <property name="name" value="tall-grass" />
  </properties>
 </tile>
 <tile id="650">
  <properties>
   <property name="name" value="fern" />
  </properties>
 </tile>
 <tile id="651">
  <properties>
   <property name="name" value="pebble" />
  </properties>
 </tile>
 <tile id="652">
  <properties>
   <property name="name" value="pebbles" />
  </properties>
 </tile>
 <tile id="653">
  <properties>
   <property name="name" value="cave-pebbles" />
  </properties>
 </tile>
 <tile id="654">
  <properties>
   <property name="name" value="mushrooms" />
  </properties>
 </tile>
 <tile id="655">
  <properties>
   <property name="name" value="mushrooms-brown" />
  </properties>
 </tile>
 <tile id="656">
  <properties>
   <property name="name" value="mushrooms-glowing" />
  </properties>
 </tile>
 <tile id="657">
  <properties>
   <property name="name" value="fallen-leaves" />
  </properties>
 </tile>
 <tile id="658">
  <properties>
   <property name="name" value="crop-cabbage" />
  </properties>
 </tile>
 <tile id="659">
  <properties>
   <property name="name" value="crop-carrot" />
  </properties>
 </tile>
 <tile id="660">
  <properties>
   <property name="name" value="crop-wheat" />
  </properties>
 </tile>
 <tile id="661">
  <properties>
   <property name="name" value="crop-pumpkin" />
  </properties>
 </tile>
 <tile id="662">
  <properties>
   <property name="name" value="lily-pads" />
  </properties>
 </tile>
 <tile id="663">
  <properties>
   <property name="name" value="reeds" />
  </properties>
 </tile>
 <tile id="664">
  <properties>
   <property name="name" value="snow-drift" />
  </properties>
 </tile>
 <tile id="665">
  <properties>
   <property name="name" value="snow-drift-2" />
  </properties>
 </tile>
 <tile id="666">
  <properties>
   <property name="name" value="bones" />
  </properties>
 </tile>
 <tile id="667">
  <properties>
   <property name="name" value="skull" />
  </properties>
 </tile>
 <tile id="668">
  <properties>
   <property name="name" value="crack" />
  </properties>
 </tile>
 <tile id="669">
  <properties>
   <property name="name" value="footprints" />
  </properties>
 </tile>
 <tile id="670">
  <properties>
   <property name="name" value="paw-prints" />
  </properties>
 </tile>
 <tile id="671">
  <properties>
   <property name="name" value="scorch" />
  </properties>
 </tile>
 <tile id="672">
  <properties>
   <property name="name" value="puddle" />
  </properties>
 </tile>
 <tile id="673">
  <properties>
   <property name="name" value="stepping-stones" />
  </properties>
 </tile>
 <tile id="674">
  <properties>
   <property name="name" value="lily-flower" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="name" value="soil" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="name" value="tracks-down" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="name" value="tracks-across" />
  </properties>
 </tile>
 <tile id="678">
  <properties>
   <property name="name" value="stripes-across" />
  </properties>
 </tile>
 <tile id="679">
  <properties>
   <property name="name" value="stripes-down" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="name" value="junction-grass-grass-dirt-cobbles" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="name" value="junction-grass-grass-cobbles-dirt" />
  </properties>
 </tile>
 <tile id="690">
  <properties>
   <property name="name" value="junction-grass-dirt-grass-cobbles" />
  </properties>
 </tile>
 <tile id="691">
  <properties>
   <property name="name" value="junction-grass-dirt-dirt-cobbles" />
  </properties>
 </tile>
 <tile id="692">
  <properties>
   <property name="name" value="junction-grass-dirt-cobbles-grass" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="name" value="junction-grass-dirt-cobbles-dirt" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="name" value="junction-grass-dirt-cobbles-cobbles" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="name" value="junction-grass-cobbles-grass-dirt" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="name" value="junction-grass-cobbles-dirt-grass" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="name" value="junction-grass-cobbles-dirt-dirt" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="name" value="junction-grass-cobbles-dirt-cobbles" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="name" value="junction-grass-cobbles-cobbles-dirt" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="name" value="junction-dirt-grass-grass-cobbles" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="name" value="junction-dirt-grass-dirt-cobbles" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="name" value="junction-dirt-grass-cobbles-grass" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="name" value="junction-dirt-grass-cobbles-dirt" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="name" value="junction-dirt-grass-cobbles-cobbles" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="name" value="junction-dirt-dirt-grass-cobbles" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="name" value="junction-dirt-dirt-cobbles-grass" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="name" value="junction-dirt-cobbles-grass-grass" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="name" value="junction-dirt-cobbles-grass-dirt" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="name" value="junction-dirt-cobbles-grass-cobbles" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="name" value="junction-dirt-cobbles-dirt-grass" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="name" value="junction-dirt-cobbles-cobbles-grass" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="name" value="junction-cobbles-grass-grass-dirt" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="name" value="junction-cobbles-grass-dirt-grass" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="name" value="junction-cobbles-grass-dirt-dirt" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="name" value="junction-cobbles-grass-dirt-cobbles" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="name" value="junction-cobbles-grass-cobbles-dirt" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="name" value="junction-cobbles-dirt-grass-grass" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="name" value="junction-cobbles-dirt-grass-dirt" />
  </properties>
 </tile>
 <tile id="719">
  <properties>
   <property name="name" value="junction-cobbles-dirt-grass-cobbles" />
  </properties>
 </tile>
 <tile id="720">
  <properties>
   <property name="name" value="junction-cobbles-dirt-dirt-grass" />
  </properties>
 </tile>
 <tile id="721">
  <properties>
   <property name="name" value="junction-cobbles-dirt-cobbles-grass" />
  </properties>
 </tile>
 <tile id="722">
  <properties>
   <property name="name" value="junction-cobbles-cobbles-grass-dirt" />
  </properties>
 </tile>
 <tile id="723">
  <properties>
   <property name="name" value="junction-cobbles-cobbles-dirt-grass" />
  </properties>
 </tile>
 <tile id="724">
  <properties>
   <property name="name" value="junction-grass-grass-forest-dirt" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="name" value="junction-grass-grass-dirt-forest" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="name" value="junction-grass-forest-grass-dirt" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="name" value="junction-grass-forest-forest-dirt" />
  </properties>
 </tile>
 <tile id="728">
  <properties>
   <property name="name" value="junction-grass-forest-dirt-grass" />
  </properties>
 </tile>
 <tile id="729">
  <properties>
   <property name="name" value="junction-grass-forest-dirt-forest" />
  </properties>
 </tile>
 <tile id="730">
  <properties>
   <property name="name" value="junction-grass-forest-dirt-dirt" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="name" value="junction-grass-dirt-grass-forest" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="name" value="junction-grass-dirt-forest-grass" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="name" value="junction-grass-dirt-forest-forest" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="name" value="junction-grass-dirt-forest-dirt" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="name" value="junction-grass-dirt-dirt-forest" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="name" value="junction-forest-grass-grass-dirt" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="name" value="junction-forest-grass-forest-dirt" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="name" value="junction-forest-grass-dirt-grass" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="name" value="junction-forest-grass-dirt-forest" />
  </properties>
 </tile>
 <tile id="740">
  <properties>
   <property name="name" value="junction-forest-grass-dirt-dirt" />
  </properties>
 </tile>
 <tile id="741">
  <properties>
   <property name="name" value="junction-forest-forest-grass-dirt" />
  </properties>
 </tile>
 <tile id="742">
  <properties>
   <property name="name" value="junction-forest-forest-dirt-grass" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="name" value="junction-forest-dirt-grass-grass" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="name" value="junction-forest-dirt-grass-forest" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="name" value="junction-forest-dirt-grass-dirt" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="name" value="junction-forest-dirt-forest-grass" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="name" value="junction-forest-dirt-dirt-grass" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="name" value="junction-dirt-grass-grass-forest" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="name" value="junction-dirt-grass-forest-grass" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="name" value="junction-dirt-grass-forest-forest" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="name" value="junction-dirt-grass-forest-dirt" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="name" value="junction-dirt-grass-dirt-forest" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="name" value="junction-dirt-forest-grass-grass" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="name" value="junction-dirt-forest-grass-forest" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="name" value="junction-dirt-forest-grass-dirt" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="name" value="junction-dirt-forest-forest-grass" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="name" value="junction-dirt-forest-dirt-grass" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="name" value="junction-dirt-dirt-grass-forest" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="name" value="junction-dirt-dirt-forest-grass" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="name" value="junction-grass-grass-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="760" duration="280" />
   <frame tileid="1192" duration="280" />
   <frame tileid="1193" duration="280" />
   <frame tileid="1194" duration="280" />
  </animation>
 </tile>
 <tile id="761">
  <properties>
   <property name="name" value="junction-grass-grass-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="761" duration="280" />
   <frame tileid="1195" duration="280" />
   <frame tileid="1196" duration="280" />
   <frame tileid="1197" duration="280" />
  </animation>
 </tile>
 <tile id="762">
  <properties>
   <property name="name" value="junction-grass-forest-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="762" duration="280" />
   <frame tileid="1198" duration="280" />
   <frame tileid="1199" duration="280" />
   <frame tileid="1200" duration="280" />
  </animation>
 </tile>
 <tile id="763">
  <properties>
   <property name="name" value="junction-grass-forest-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="763" duration="280" />
   <frame tileid="1201" duration="280" />
   <frame tileid="1202" duration="280" />
   <frame tileid="1203" duration="280" />
  </animation>
 </tile>
 <tile id="764">
  <properties>
   <property name="name" value="junction-grass-forest-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="764" duration="280" />
   <frame tileid="1204" duration="280" />
   <frame tileid="1205" duration="280" />
   <frame tileid="1206" duration="280" />
  </animation>
 </tile>
 <tile id="765">
  <properties>
   <property name="name" value="junction-grass-forest-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="765" duration="280" />
   <frame tileid="1207" duration="280" />
   <frame tileid="1208" duration="280" />
   <frame tileid="1209" duration="280" />
  </animation>
 </tile>
 <tile id="766">
  <properties>
   <property name="name" value="junction-grass-forest-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="766" duration="280" />
   <frame tileid="1210" duration="280" />
   <frame tileid="1211" duration="280" />
   <frame tileid="1212" duration="280" />
  </animation>
 </tile>
 <tile id="767">
  <properties>
   <property name="name" value="junction-grass-water-grass-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="767" duration="280" />
   <frame tileid="1213" duration="280" />
   <frame tileid="1214" duration="280" />
   <frame tileid="1215" duration="280" />
  </animation>
 </tile>
 <tile id="768">
  <properties>
   <property name="name" value="junction-grass-water-forest-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="768" duration="280" />
   <frame tileid="1216" duration="280" />
   <frame tileid="1217" duration="280" />
   <frame tileid="1218" duration="280" />
  </animation>
 </tile>
 <tile id="769">
  <properties>
   <property name="name" value="junction-grass-water-forest-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="769" duration="280" />
   <frame tileid="1219" duration="280" />
   <frame tileid="1220" duration="280" />
   <frame tileid="1221" duration="280" />
  </animation>
 </tile>
 <tile id="770">
  <properties>
   <property name="name" value="junction-grass-water-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="770" duration="280" />
   <frame tileid="1222" duration="280" />
   <frame tileid="1223" duration="280" />
   <frame tileid="1224" duration="280" />
  </animation>
 </tile>
 <tile id="771">
  <properties>
   <property name="name" value="junction-grass-water-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="771" duration="280" />
   <frame tileid="1225" duration="280" />
   <frame tileid="1226" duration="280" />
   <frame tileid="1227" duration="280" />
  </animation>
 </tile>
 <tile id="772">
  <properties>
   <property name="name" value="junction-forest-grass-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="772" duration="280" />
   <frame tileid="1228" duration="280" />
   <frame tileid="1229" duration="280" />
   <frame tileid="1230" duration="280" />
  </animation>
 </tile>
 <tile id="773">
  <properties>
   <property name="name" value="junction-forest-grass-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="773" duration="280" />
   <frame tileid="1231" duration="280" />
   <frame tileid="1232" duration="280" />
   <frame tileid="1233" duration="280" />
  </animation>
 </tile>
 <tile id="774">
  <properties>
   <property name="name" value="junction-forest-grass-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="774" duration="280" />
   <frame tileid="1234" duration="280" />
   <frame tileid="1235" duration="280" />
   <frame tileid="1236" duration="280" />
  </animation>
 </tile>
 <tile id="775">
  <properties>
   <property name="name" value="junction-forest-grass-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="775" duration="280" />
   <frame tileid="1237" duration="280" />
   <frame tileid="1238" duration="280" />
   <frame tileid="1239" duration="280" />
  </animation>
 </tile>
 <tile id="776">
  <properties>
   <property name="name" value="junction-forest-grass-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="776" duration="280" />
   <frame tileid="1240" duration="280" />
   <frame tileid="1241" duration="280" />
   <frame tileid="1242" duration="280" />
  </animation>
 </tile>
 <tile id="777">
  <properties>
   <property name="name" value="junction-forest-forest-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="777" duration="280" />
   <frame tileid="1243" duration="280" />
   <frame tileid="1244" duration="280" />
   <frame tileid="1245" duration="280" />
  </animation>
 </tile>
 <tile id="778">
  <properties>
   <property name="name" value="junction-forest-forest-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="778" duration="280" />
   <frame tileid="1246" duration="280" />
   <frame tileid="1247" duration="280" />
   <frame tileid="1248" duration="280" />
  </animation>
 </tile>
 <tile id="779">
  <properties>
   <property name="name" value="junction-forest-water-grass-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="779" duration="280" />
   <frame tileid="1249" duration="280" />
   <frame tileid="1250" duration="280" />
   <frame tileid="1251" duration="280" />
  </animation>
 </tile>
 <tile id="780">
  <properties>
   <property name="name" value="junction-forest-water-grass-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="780" duration="280" />
   <frame tileid="1252" duration="280" />
   <frame tileid="1253" duration="280" />
   <frame tileid="1254" duration="280" />
  </animation>
 </tile>
 <tile id="781">
  <properties>
   <property name="name" value="junction-forest-water-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="781" duration="280" />
   <frame tileid="1255" duration="280" />
   <frame tileid="1256" duration="280" />
   <frame tileid="1257" duration="280" />
  </animation>
 </tile>
 <tile id="782">
  <properties>
   <property name="name" value="junction-forest-water-forest-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="782" duration="280" />
   <frame tileid="1258" duration="280" />
   <frame tileid="1259" duration="280" />
   <frame tileid="1260" duration="280" />
  </animation>
 </tile>
 <tile id="783">
  <properties>
   <property name="name" value="junction-forest-water-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="783" duration="280" />
   <frame tileid="1261" duration="280" />
   <frame tileid="1262" duration="280" />
   <frame tileid="1263" duration="280" />
  </animation>
 </tile>
 <tile id="784">
  <properties>
   <property name="name" value="junction-water-grass-grass-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="784" duration="280" />
   <frame tileid="1264" duration="280" />
   <frame tileid="1265" duration="280" />
   <frame tileid="1266" duration="280" />
  </animation>
 </tile>
 <tile id="785">
  <properties>
   <property name="name" value="junction-water-grass-forest-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="785" duration="280" />
   <frame tileid="1267" duration="280" />
   <frame tileid="1268" duration="280" />
   <frame tileid="1269" duration="280" />
  </animation>
 </tile>
 <tile id="786">
  <properties>
   <property name="name" value="junction-water-grass-forest-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="786" duration="280" />
   <frame tileid="1270" duration="280" />
   <frame tileid="1271" duration="280" />
   <frame tileid="1272" duration="280" />
  </animation>
 </tile>
 <tile id="787">
  <properties>
   <property name="name" value="junction-water-grass-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="787" duration="280" />
   <frame tileid="1273" duration="280" />
   <frame tileid="1274" duration="280" />
   <frame tileid="1275" duration="280" />
  </animation>
 </tile>
 <tile id="788">
  <properties>
   <property name="name" value="junction-water-grass-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="788" duration="280" />
   <frame tileid="1276" duration="280" />
   <frame tileid="1277" duration="280" />
   <frame tileid="1278" duration="280" />
  </animation>
 </tile>
 <tile id="789">
  <properties>
   <property name="name" value="junction-water-forest-grass-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="789" duration="280" />
   <frame tileid="1279" duration="280" />
   <frame tileid="1280" duration="280" />
   <frame tileid="1281" duration="280" />
  </animation>
 </tile>
 <tile id="790">
  <properties>
   <property name="name" value="junction-water-forest-grass-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="790" duration="280" />
   <frame tileid="1282" duration="280" />
   <frame tileid="1283" duration="280" />
   <frame tileid="1284" duration="280" />
  </animation>
 </tile>
 <tile id="791">
  <properties>
   <property name="name" value="junction-water-forest-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="791" duration="280" />
   <frame tileid="1285" duration="280" />
   <frame tileid="1286" duration="280" />
   <frame tileid="1287" duration="280" />
  </animation>
 </tile>
 <tile id="792">
  <properties>
   <property name="name" value="junction-water-forest-forest-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="792" duration="280" />
   <frame tileid="1288" duration="280" />
   <frame tileid="1289" duration="280" />
   <frame tileid="1290" duration="280" />
  </animation>
 </tile>
 <tile id="793">
  <properties>
   <property name="name" value="junction-water-forest-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="793" duration="280" />
   <frame tileid="1291" duration="280" />
   <frame tileid="1292" duration="280" />
   <frame tileid="1293" duration="280" />
  </animation>
 </tile>
 <tile id="794">
  <properties>
   <property name="name" value="junction-water-water-grass-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="794" duration="280" />
   <frame tileid="1294" duration="280" />
   <frame tileid="1295" duration="280" />
   <frame tileid="1296" duration="280" />
  </animation>
 </tile>
 <tile id="795">
  <properties>
   <property name="name" value="junction-water-water-forest-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="795" duration="280" />
   <frame tileid="1297" duration="280" />
   <frame tileid="1298" duration="280" />
   <frame tileid="1299" duration="280" />
  </animation>
 </tile>
 <tile id="796">
  <properties>
   <property name="name" value="junction-grass-grass-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="796" duration="280" />
   <frame tileid="1300" duration="280" />
   <frame tileid="1301" duration="280" />
   <frame tileid="1302" duration="280" />
  </animation>
 </tile>
 <tile id="797">
  <properties>
   <property name="name" value="junction-grass-grass-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="797" duration="280" />
   <frame tileid="1303" duration="280" />
   <frame tileid="1304" duration="280" />
   <frame tileid="1305" duration="280" />
  </animation>
 </tile>
 <tile id="798">
  <properties>
   <property name="name" value="junction-grass-dirt-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="798" duration="280" />
   <frame tileid="1306" duration="280" />
   <frame tileid="1307" duration="280" />
   <frame tileid="1308" duration="280" />
  </animation>
 </tile>
 <tile id="799">
  <properties>
   <property name="name" value="junction-grass-dirt-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="799" duration="280" />
   <frame tileid="1309" duration="280" />
   <frame tileid="1310" duration="280" />
   <frame tileid="1311" duration="280" />
  </animation>
 </tile>
 <tile id="800">
  <properties>
   <property name="name" value="junction-grass-dirt-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="800" duration="280" />
   <frame tileid="1312" duration="280" />
   <frame tileid="1313" duration="280" />
   <frame tileid="1314" duration="280" />
  </animation>
 </tile>
 <tile id="801">
  <properties>
   <property name="name" value="junction-grass-dirt-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="801" duration="280" />
   <frame tileid="1315" duration="280" />
   <frame tileid="1316" duration="280" />
   <frame tileid="1317" duration="280" />
  </animation>
 </tile>
 <tile id="802">
  <properties>
   <property name="name" value="junction-grass-dirt-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="802" duration="280" />
   <frame tileid="1318" duration="280" />
   <frame tileid="1319" duration="280" />
   <frame tileid="1320" duration="280" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="name" value="junction-grass-water-grass-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="803" duration="280" />
   <frame tileid="1321" duration="280" />
   <frame tileid="1322" duration="280" />
   <frame tileid="1323" duration="280" />
  </animation>
 </tile>
 <tile id="804">
  <properties>
   <property name="name" value="junction-grass-water-dirt-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="804" duration="280" />
   <frame tileid="1324" duration="280" />
   <frame tileid="1325" duration="280" />
   <frame tileid="1326" duration="280" />
  </animation>
 </tile>
 <tile id="805">
  <properties>
   <property name="name" value="junction-grass-water-dirt-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="805" duration="280" />
   <frame tileid="1327" duration="280" />
   <frame tileid="1328" duration="280" />
   <frame tileid="1329" duration="280" />
  </animation>
 </tile>
 <tile id="806">
  <properties>
   <property name="name" value="junction-grass-water-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="806" duration="280" />
   <frame tileid="1330" duration="280" />
   <frame tileid="1331" duration="280" />
   <frame tileid="1332" duration="280" />
  </animation>
 </tile>
 <tile id="807">
  <properties>
   <property name="name" value="junction-grass-water-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="807" duration="280" />
   <frame tileid="1333" duration="280" />
   <frame tileid="1334" duration="280" />
   <frame tileid="1335" duration="280" />
  </animation>
 </tile>
 <tile id="808">
  <properties>
   <property name="name" value="junction-dirt-grass-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="808" duration="280" />
   <frame tileid="1336" duration="280" />
   <frame tileid="1337" duration="280" />
   <frame tileid="1338" duration="280" />
  </animation>
 </tile>
 <tile id="809">
  <properties>
   <property name="name" value="junction-dirt-grass-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="809" duration="280" />
   <frame tileid="1339" duration="280" />
   <frame tileid="1340" duration="280" />
   <frame tileid="1341" duration="280" />
  </animation>
 </tile>
 <tile id="810">
  <properties>
   <property name="name" value="junction-dirt-grass-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="810" duration="280" />
   <frame tileid="1342" duration="280" />
   <frame tileid="1343" duration="280" />
   <frame tileid="1344" duration="280" />
  </animation>
 </tile>
 <tile id="811">
  <properties>
   <property name="name" value="junction-dirt-grass-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="811" duration="280" />
   <frame tileid="1345" duration="280" />
   <frame tileid="1346" duration="280" />
   <frame tileid="1347" duration="280" />
  </animation>
 </tile>
 <tile id="812">
  <properties>
   <property name="name" value="junction-dirt-grass-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="812" duration="280" />
   <frame tileid="1348" duration="280" />
   <frame tileid="1349" duration="280" />
   <frame tileid="1350" duration="280" />
  </animation>
 </tile>
 <tile id="813">
  <properties>
   <property name="name" value="junction-dirt-dirt-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="813" duration="280" />
   <frame tileid="1351" duration="280" />
   <frame tileid="1352" duration="280" />
   <frame tileid="1353" duration="280" />
  </animation>
 </tile>
 <tile id="814">
  <properties>
   <property name="name" value="junction-dirt-dirt-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="814" duration="280" />
   <frame tileid="1354" duration="280" />
   <frame tileid="1355" duration="280" />
   <frame tileid="1356" duration="280" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="name" value="junction-dirt-water-grass-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="815" duration="280" />
   <frame tileid="1357" duration="280" />
   <frame tileid="1358" duration="280" />
   <frame tileid="1359" duration="280" />
  </animation>
 </tile>
 <tile id="816">
  <properties>
   <property name="name" value="junction-dirt-water-grass-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="816" duration="280" />
   <frame tileid="1360" duration="280" />
   <frame tileid="1361" duration="280" />
   <frame tileid="1362" duration="280" />
  </animation>
 </tile>
 <tile id="817">
  <properties>
   <property name="name" value="junction-dirt-water-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="817" duration="280" />
   <frame tileid="1363" duration="280" />
   <frame tileid="1364" duration="280" />
   <frame tileid="1365" duration="280" />
  </animation>
 </tile>
 <tile id="818">
  <properties>
   <property name="name" value="junction-dirt-water-dirt-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="818" duration="280" />
   <frame tileid="1366" duration="280" />
   <frame tileid="1367" duration="280" />
   <frame tileid="1368" duration="280" />
  </animation>
 </tile>
 <tile id="819">
  <properties>
   <property name="name" value="junction-dirt-water-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="819" duration="280" />
   <frame tileid="1369" duration="280" />
   <frame tileid="1370" duration="280" />
   <frame tileid="1371" duration="280" />
  </animation>
 </tile>
 <tile id="820">
  <properties>
   <property name="name" value="junction-water-grass-grass-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="820" duration="280" />
   <frame tileid="1372" duration="280" />
   <frame tileid="1373" duration="280" />
   <frame tileid="1374" duration="280" />
  </animation>
 </tile>
 <tile id="821">
  <properties>
   <property name="name" value="junction-water-grass-dirt-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="821" duration="280" />
   <frame tileid="1375" duration="280" />
   <frame tileid="1376" duration="280" />
   <frame tileid="1377" duration="280" />
  </animation>
 </tile>
 <tile id="822">
  <properties>
   <property name="name" value="junction-water-grass-dirt-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="822" duration="280" />
   <frame tileid="1378" duration="280" />
   <frame tileid="1379" duration="280" />
   <frame tileid="1380" duration="280" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="name" value="junction-water-grass-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="823" duration="280" />
   <frame tileid="1381" duration="280" />
   <frame tileid="1382" duration="280" />
   <frame tileid="1383" duration="280" />
  </animation>
 </tile>
 <tile id="824">
  <properties>
   <property name="name" value="junction-water-grass-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="824" duration="280" />
   <frame tileid="1384" duration="280" />
   <frame tileid="1385" duration="280" />
   <frame tileid="1386" duration="280" />
  </animation>
 </tile>
 <tile id="825">
  <properties>
   <property name="name" value="junction-water-dirt-grass-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="825" duration="280" />
   <frame tileid="1387" duration="280" />
   <frame tileid="1388" duration="280" />
   <frame tileid="1389" duration="280" />
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="name" value="junction-water-dirt-grass-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="826" duration="280" />
   <frame tileid="1390" duration="280" />
   <frame tileid="1391" duration="280" />
   <frame tileid="1392" duration="280" />
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="name" value="junction-water-dirt-grass-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="827" duration="280" />
   <frame tileid="1393" duration="280" />
   <frame tileid="1394" duration="280" />
   <frame tileid="1395" duration="280" />
  </animation>
 </tile>
 <tile id="828">
  <properties>
   <property name="name" value="junction-water-dirt-dirt-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="828" duration="280" />
   <frame tileid="1396" duration="280" />
   <frame tileid="1397" duration="280" />
   <frame tileid="1398" duration="280" />
  </animation>
 </tile>
 <tile id="829">
  <properties>
   <property name="name" value="junction-water-dirt-water-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="829" duration="280" />
   <frame tileid="1399" duration="280" />
   <frame tileid="1400" duration="280" />
   <frame tileid="1401" duration="280" />
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="name" value="junction-water-water-grass-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="830" duration="280" />
   <frame tileid="1402" duration="280" />
   <frame tileid="1403" duration="280" />
   <frame tileid="1404" duration="280" />
  </animation>
 </tile>
 <tile id="831">
  <properties>
   <property name="name" value="junction-water-water-dirt-grass" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="831" duration="280" />
   <frame tileid="1405" duration="280" />
   <frame tileid="1406" duration="280" />
   <frame tileid="1407" duration="280" />
  </animation>
 </tile>
 <tile id="832">
  <properties>
   <property name="name" value="junction-forest-forest-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="832" duration="280" />
   <frame tileid="1408" duration="280" />
   <frame tileid="1409" duration="280" />
   <frame tileid="1410" duration="280" />
  </animation>
 </tile>
 <tile id="833">
  <properties>
   <property name="name" value="junction-forest-forest-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="833" duration="280" />
   <frame tileid="1411" duration="280" />
   <frame tileid="1412" duration="280" />
   <frame tileid="1413" duration="280" />
  </animation>
 </tile>
 <tile id="834">
  <properties>
   <property name="name" value="junction-forest-dirt-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="834" duration="280" />
   <frame tileid="1414" duration="280" />
   <frame tileid="1415" duration="280" />
   <frame tileid="1416" duration="280" />
  </animation>
 </tile>
 <tile id="835">
  <properties>
   <property name="name" value="junction-forest-dirt-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="835" duration="280" />
   <frame tileid="1417" duration="280" />
   <frame tileid="1418" duration="280" />
   <frame tileid="1419" duration="280" />
  </animation>
 </tile>
 <tile id="836">
  <properties>
   <property name="name" value="junction-forest-dirt-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="836" duration="280" />
   <frame tileid="1420" duration="280" />
   <frame tileid="1421" duration="280" />
   <frame tileid="1422" duration="280" />
  </animation>
 </tile>
 <tile id="837">
  <properties>
   <property name="name" value="junction-forest-dirt-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="837" duration="280" />
   <frame tileid="1423" duration="280" />
   <frame tileid="1424" duration="280" />
   <frame tileid="1425" duration="280" />
  </animation>
 </tile>
 <tile id="838">
  <properties>
   <property name="name" value="junction-forest-dirt-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="838" duration="280" />
   <frame tileid="1426" duration="280" />
   <frame tileid="1427" duration="280" />
   <frame tileid="1428" duration="280" />
  </animation>
 </tile>
 <tile id="839">
  <properties>
   <property name="name" value="junction-forest-water-forest-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="839" duration="280" />
   <frame tileid="1429" duration="280" />
   <frame tileid="1430" duration="280" />
   <frame tileid="1431" duration="280" />
  </animation>
 </tile>
 <tile id="840">
  <properties>
   <property name="name" value="junction-forest-water-dirt-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="840" duration="280" />
   <frame tileid="1432" duration="280" />
   <frame tileid="1433" duration="280" />
   <frame tileid="1434" duration="280" />
  </animation>
 </tile>
 <tile id="841">
  <properties>
   <property name="name" value="junction-forest-water-dirt-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="841" duration="280" />
   <frame tileid="1435" duration="280" />
   <frame tileid="1436" duration="280" />
   <frame tileid="1437" duration="280" />
  </animation>
 </tile>
 <tile id="842">
  <properties>
   <property name="name" value="junction-forest-water-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="842" duration="280" />
   <frame tileid="1438" duration="280" />
   <frame tileid="1439" duration="280" />
   <frame tileid="1440" duration="280" />
  </animation>
 </tile>
 <tile id="843">
  <properties>
   <property name="name" value="junction-forest-water-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="843" duration="280" />
   <frame tileid="1441" duration="280" />
   <frame tileid="1442" duration="280" />
   <frame tileid="1443" duration="280" />
  </animation>
 </tile>
 <tile id="844">
  <properties>
   <property name="name" value="junction-dirt-forest-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="844" duration="280" />
   <frame tileid="1444" duration="280" />
   <frame tileid="1445" duration="280" />
   <frame tileid="1446" duration="280" />
  </animation>
 </tile>
 <tile id="845">
  <properties>
   <property name="name" value="junction-dirt-forest-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="845" duration="280" />
   <frame tileid="1447" duration="280" />
   <frame tileid="1448" duration="280" />
   <frame tileid="1449" duration="280" />
  </animation>
 </tile>
 <tile id="846">
  <properties>
   <property name="name" value="junction-dirt-forest-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="846" duration="280" />
   <frame tileid="1450" duration="280" />
   <frame tileid="1451" duration="280" />
   <frame tileid="1452" duration="280" />
  </animation>
 </tile>
 <tile id="847">
  <properties>
   <property name="name" value="junction-dirt-forest-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="847" duration="280" />
   <frame tileid="1453" duration="280" />
   <frame tileid="1454" duration="280" />
   <frame tileid="1455" duration="280" />
  </animation>
 </tile>
 <tile id="848">
  <properties>
   <property name="name" value="junction-dirt-forest-water-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="848" duration="280" />
   <frame tileid="1456" duration="280" />
   <frame tileid="1457" duration="280" />
   <frame tileid="1458" duration="280" />
  </animation>
 </tile>
 <tile id="849">
  <properties>
   <property name="name" value="junction-dirt-dirt-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="849" duration="280" />
   <frame tileid="1459" duration="280" />
   <frame tileid="1460" duration="280" />
   <frame tileid="1461" duration="280" />
  </animation>
 </tile>
 <tile id="850">
  <properties>
   <property name="name" value="junction-dirt-dirt-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="850" duration="280" />
   <frame tileid="1462" duration="280" />
   <frame tileid="1463" duration="280" />
   <frame tileid="1464" duration="280" />
  </animation>
 </tile>
 <tile id="851">
  <properties>
   <property name="name" value="junction-dirt-water-forest-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="851" duration="280" />
   <frame tileid="1465" duration="280" />
   <frame tileid="1466" duration="280" />
   <frame tileid="1467" duration="280" />
  </animation>
 </tile>
 <tile id="852">
  <properties>
   <property name="name" value="junction-dirt-water-forest-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="852" duration="280" />
   <frame tileid="1468" duration="280" />
   <frame tileid="1469" duration="280" />
   <frame tileid="1470" duration="280" />
  </animation>
 </tile>
 <tile id="853">
  <properties>
   <property name="name" value="junction-dirt-water-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="853" duration="280" />
   <frame tileid="1471" duration="280" />
   <frame tileid="1472" duration="280" />
   <frame tileid="1473" duration="280" />
  </animation>
 </tile>
 <tile id="854">
  <properties>
   <property name="name" value="junction-dirt-water-dirt-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="854" duration="280" />
   <frame tileid="1474" duration="280" />
   <frame tileid="1475" duration="280" />
   <frame tileid="1476" duration="280" />
  </animation>
 </tile>
 <tile id="855">
  <properties>
   <property name="name" value="junction-dirt-water-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="8" y="0" width="8" height="8" />
   <object id="2" x="0" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="855" duration="280" />
   <frame tileid="1477" duration="280" />
   <frame tileid="1478" duration="280" />
   <frame tileid="1479" duration="280" />
  </animation>
 </tile>
 <tile id="856">
  <properties>
   <property name="name" value="junction-water-forest-forest-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="856" duration="280" />
   <frame tileid="1480" duration="280" />
   <frame tileid="1481" duration="280" />
   <frame tileid="1482" duration="280" />
  </animation>
 </tile>
 <tile id="857">
  <properties>
   <property name="name" value="junction-water-forest-dirt-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="857" duration="280" />
   <frame tileid="1483" duration="280" />
   <frame tileid="1484" duration="280" />
   <frame tileid="1485" duration="280" />
  </animation>
 </tile>
 <tile id="858">
  <properties>
   <property name="name" value="junction-water-forest-dirt-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="858" duration="280" />
   <frame tileid="1486" duration="280" />
   <frame tileid="1487" duration="280" />
   <frame tileid="1488" duration="280" />
  </animation>
 </tile>
 <tile id="859">
  <properties>
   <property name="name" value="junction-water-forest-dirt-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="859" duration="280" />
   <frame tileid="1489" duration="280" />
   <frame tileid="1490" duration="280" />
   <frame tileid="1491" duration="280" />
  </animation>
 </tile>
 <tile id="860">
  <properties>
   <property name="name" value="junction-water-forest-water-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="860" duration="280" />
   <frame tileid="1492" duration="280" />
   <frame tileid="1493" duration="280" />
   <frame tileid="1494" duration="280" />
  </animation>
 </tile>
 <tile id="861">
  <properties>
   <property name="name" value="junction-water-dirt-forest-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="861" duration="280" />
   <frame tileid="1495" duration="280" />
   <frame tileid="1496" duration="280" />
   <frame tileid="1497" duration="280" />
  </animation>
 </tile>
 <tile id="862">
  <properties>
   <property name="name" value="junction-water-dirt-forest-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="862" duration="280" />
   <frame tileid="1498" duration="280" />
   <frame tileid="1499" duration="280" />
   <frame tileid="1500" duration="280" />
  </animation>
 </tile>
 <tile id="863">
  <properties>
   <property name="name" value="junction-water-dirt-forest-water" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
   <object id="2" x="8" y="8" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="863" duration="280" />
   <frame tileid="1501" duration="280" />
   <frame tileid="1502" duration="280" />
   <frame tileid="1503" duration="280" />
  </animation>
 </tile>
 <tile id="864">
  <properties>
   <property name="name" value="junction-water-dirt-dirt-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="864" duration="280" />
   <frame tileid="1504" duration="280" />
   <frame tileid="1505" duration="280" />
   <frame tileid="1506" duration="280" />
  </animation>
 </tile>
 <tile id="865">
  <properties>
   <property name="name" value="junction-water-dirt-water-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="8" height="16" />
  </objectgroup>
  <animation>
   <frame tileid="865" duration="280" />
   <frame tileid="1507" duration="280" />
   <frame tileid="1508" duration="280" />
   <frame tileid="1509" duration="280" />
  </animation>
 </tile>
 <tile id="866">
  <properties>
   <property name="name" value="junction-water-water-forest-dirt" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="866" duration="280" />
   <frame tileid="1510" duration="280" />
   <frame tileid="1511" duration="280" />
   <frame tileid="1512" duration="280" />
  </animation>
 </tile>
 <tile id="867">
  <properties>
   <property name="name" value="junction-water-water-dirt-forest" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="0" width="16" height="8" />
  </objectgroup>
  <animation>
   <frame tileid="867" duration="280" />
   <frame tileid="1513" duration="280" />
   <frame tileid="1514" duration="280" />
   <frame tileid="1515" duration="280" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="corner" tile="0">
   <wangcolor name="grass" color="#66ae4e" tile="0" probability="1" />
   <wangcolor name="dirt" color="#e4bb7e" tile="8" probability="1" />
   <wangcolor name="water" color="#3f92d2" tile="16" probability="1" />
   <wangcolor name="forest" color="#2b6748" tile="24" probability="1" />
   <wangcolor name="cobbles" color="#979fb3" tile="32" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="14" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="15" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="16" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="17" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="18" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="19" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="20" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="21" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="22" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="23" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="24" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="25" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="26" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="27" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="28" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="29" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="30" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="31" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="32" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="33" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="34" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="35" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="36" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="37" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="38" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="39" wangid="0,5,0,5,0,5,0,5" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="97" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="98" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="99" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="100" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="101" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="102" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="103" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="104" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="105" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="106" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="107" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="108" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="109" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="110" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="111" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="112" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="113" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="114" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="115" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="116" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="119" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="120" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="121" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="122" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="123" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="124" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="125" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="126" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="127" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="128" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="129" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="130" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="131" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="132" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="133" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="134" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="135" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="136" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="137" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="138" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,5" />
   <wangtile tileid="141" wangid="0,5,0,1,0,1,0,1" />
   <wangtile tileid="142" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="143" wangid="0,1,0,1,0,5,0,1" />
   <wangtile tileid="144" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="145" wangid="0,5,0,1,0,5,0,1" />
   <wangtile tileid="146" wangid="0,5,0,1,0,5,0,5" />
   <wangtile tileid="147" wangid="0,1,0,5,0,1,0,1" />
   <wangtile tileid="148" wangid="0,1,0,5,0,1,0,5" />
   <wangtile tileid="149" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="150" wangid="0,5,0,5,0,1,0,5" />
   <wangtile tileid="151" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="152" wangid="0,1,0,5,0,5,0,5" />
   <wangtile tileid="153" wangid="0,5,0,5,0,5,0,1" />
   <wangtile tileid="154" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="155" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="156" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="157" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="158" wangid="0,5,0,1,0,1,0,5" />
   <wangtile tileid="159" wangid="0,1,0,1,0,5,0,5" />
   <wangtile tileid="160" wangid="0,5,0,5,0,1,0,1" />
   <wangtile tileid="161" wangid="0,1,0,5,0,5,0,1" />
   <wangtile tileid="162" wangid="0,4,0,4,0,4,0,2" />
   <wangtile tileid="163" wangid="0,2,0,4,0,4,0,4" />
   <wangtile tileid="164" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="165" wangid="0,4,0,4,0,2,0,4" />
   <wangtile tileid="166" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="167" wangid="0,2,0,4,0,2,0,4" />
   <wangtile tileid="168" wangid="0,2,0,4,0,2,0,2" />
   <wangtile tileid="169" wangid="0,4,0,2,0,4,0,4" />
   <wangtile tileid="170" wangid="0,4,0,2,0,4,0,2" />
   <wangtile tileid="171" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="172" wangid="0,2,0,2,0,4,0,2" />
   <wangtile tileid="173" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="174" wangid="0,4,0,2,0,2,0,2" />
   <wangtile tileid="175" wangid="0,2,0,2,0,2,0,4" />
   <wangtile tileid="176" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="177" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="178" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="179" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="180" wangid="0,2,0,4,0,4,0,2" />
   <wangtile tileid="181" wangid="0,4,0,4,0,2,0,2" />
   <wangtile tileid="182" wangid="0,2,0,2,0,4,0,4" />
   <wangtile tileid="183" wangid="0,4,0,2,0,2,0,4" />
   <wangtile tileid="184" wangid="0,2,0,2,0,2,0,5" />
   <wangtile tileid="185" wangid="0,5,0,2,0,2,0,2" />
   <wangtile tileid="186" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="187" wangid="0,2,0,2,0,5,0,2" />
   <wangtile tileid="188" wangid="0,2,0,2,0,5,0,5" />
   <wangtile tileid="189" wangid="0,5,0,2,0,5,0,2" />
   <wangtile tileid="190" wangid="0,5,0,2,0,5,0,5" />
   <wangtile tileid="191" wangid="0,2,0,5,0,2,0,2" />
   <wangtile tileid="192" wangid="0,2,0,5,0,2,0,5" />
   <wangtile tileid="193" wangid="0,5,0,5,0,2,0,2" />
   <wangtile tileid="194" wangid="0,5,0,5,0,2,0,5" />
   <wangtile tileid="195" wangid="0,2,0,5,0,5,0,2" />
   <wangtile tileid="196" wangid="0,2,0,5,0,5,0,5" />
   <wangtile tileid="197" wangid="0,5,0,5,0,5,0,2" />
   <wangtile tileid="198" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="199" wangid="0,2,0,2,0,5,0,5" />
   <wangtile tileid="200" wangid="0,5,0,5,0,2,0,2" />
   <wangtile tileid="201" wangid="0,2,0,5,0,5,0,2" />
   <wangtile tileid="202" wangid="0,5,0,2,0,2,0,5" />
   <wangtile tileid="203" wangid="0,2,0,2,0,5,0,5" />
   <wangtile tileid="204" wangid="0,5,0,5,0,2,0,2" />
   <wangtile tileid="205" wangid="0,2,0,5,0,5,0,2" />
   <wangtile tileid="294" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="295" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="297" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="299" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="300" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="301" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="302" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="303" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="304" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="305" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="306" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="307" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="308" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="309" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="310" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="312" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="313" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="314" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="315" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="316" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="317" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="318" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="319" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="320" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="321" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="322" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="323" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="324" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="325" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="326" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="327" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="328" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="329" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="330" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="331" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="332" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="333" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="334" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="335" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="336" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="337" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="338" wangid="0,2,0,2,0,2,0,3" />
   <wangtile tileid="339" wangid="0,3,0,2,0,2,0,2" />
   <wangtile tileid="340" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="341" wangid="0,2,0,2,0,3,0,2" />
   <wangtile tileid="342" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="343" wangid="0,3,0,2,0,3,0,2" />
   <wangtile tileid="344" wangid="0,3,0,2,0,3,0,3" />
   <wangtile tileid="345" wangid="0,2,0,3,0,2,0,2" />
   <wangtile tileid="346" wangid="0,2,0,3,0,2,0,3" />
   <wangtile tileid="347" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="348" wangid="0,3,0,3,0,2,0,3" />
   <wangtile tileid="349" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="350" wangid="0,2,0,3,0,3,0,3" />
   <wangtile tileid="351" wangid="0,3,0,3,0,3,0,2" />
   <wangtile tileid="352" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="353" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="354" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="355" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="356" wangid="0,3,0,2,0,2,0,3" />
   <wangtile tileid="357" wangid="0,2,0,2,0,3,0,3" />
   <wangtile tileid="358" wangid="0,3,0,3,0,2,0,2" />
   <wangtile tileid="359" wangid="0,2,0,3,0,3,0,2" />
   <wangtile tileid="688" wangid="0,1,0,5,0,2,0,1" />
   <wangtile tileid="689" wangid="0,1,0,2,0,5,0,1" />
   <wangtile tileid="690" wangid="0,2,0,5,0,1,0,1" />
   <wangtile tileid="691" wangid="0,2,0,5,0,2,0,1" />
   <wangtile tileid="692" wangid="0,2,0,1,0,5,0,1" />
   <wangtile tileid="693" wangid="0,2,0,2,0,5,0,1" />
   <wangtile tileid="694" wangid="0,2,0,5,0,5,0,1" />
   <wangtile tileid="695" wangid="0,5,0,2,0,1,0,1" />
   <wangtile tileid="696" wangid="0,5,0,1,0,2,0,1" />
   <wangtile tileid="697" wangid="0,5,0,2,0,2,0,1" />
   <wangtile tileid="698" wangid="0,5,0,5,0,2,0,1" />
   <wangtile tileid="699" wangid="0,5,0,2,0,5,0,1" />
   <wangtile tileid="700" wangid="0,1,0,5,0,1,0,2" />
   <wangtile tileid="701" wangid="0,1,0,5,0,2,0,2" />
   <wangtile tileid="702" wangid="0,1,0,1,0,5,0,2" />
   <wangtile tileid="703" wangid="0,1,0,2,0,5,0,2" />
   <wangtile tileid="704" wangid="0,1,0,5,0,5,0,2" />
   <wangtile tileid="705" wangid="0,2,0,5,0,1,0,2" />
   <wangtile tileid="706" wangid="0,2,0,1,0,5,0,2" />
   <wangtile tileid="707" wangid="0,5,0,1,0,1,0,2" />
   <wangtile tileid="708" wangid="0,5,0,2,0,1,0,2" />
   <wangtile tileid="709" wangid="0,5,0,5,0,1,0,2" />
   <wangtile tileid="710" wangid="0,5,0,1,0,2,0,2" />
   <wangtile tileid="711" wangid="0,5,0,1,0,5,0,2" />
   <wangtile tileid="712" wangid="0,1,0,2,0,1,0,5" />
   <wangtile tileid="713" wangid="0,1,0,1,0,2,0,5" />
   <wangtile tileid="714" wangid="0,1,0,2,0,2,0,5" />
   <wangtile tileid="715" wangid="0,1,0,5,0,2,0,5" />
   <wangtile tileid="716" wangid="0,1,0,2,0,5,0,5" />
   <wangtile tileid="717" wangid="0,2,0,1,0,1,0,5" />
   <wangtile tileid="718" wangid="0,2,0,2,0,1,0,5" />
   <wangtile tileid="719" wangid="0,2,0,5,0,1,0,5" />
   <wangtile tileid="720" wangid="0,2,0,1,0,2,0,5" />
   <wangtile tileid="721" wangid="0,2,0,1,0,5,0,5" />
   <wangtile tileid="722" wangid="0,5,0,2,0,1,0,5" />
   <wangtile tileid="723" wangid="0,5,0,1,0,2,0,5" />
   <wangtile tileid="724" wangid="0,1,0,2,0,4,0,1" />
   <wangtile tileid="725" wangid="0,1,0,4,0,2,0,1" />
   <wangtile tileid="726" wangid="0,4,0,2,0,1,0,1" />
   <wangtile tileid="727" wangid="0,4,0,2,0,4,0,1" />
   <wangtile tileid="728" wangid="0,4,0,1,0,2,0,1" />
   <wangtile tileid="729" wangid="0,4,0,4,0,2,0,1" />
   <wangtile tileid="730" wangid="0,4,0,2,0,2,0,1" />
   <wangtile tileid="731" wangid="0,2,0,4,0,1,0,1" />
   <wangtile tileid="732" wangid="0,2,0,1,0,4,0,1" />
   <wangtile tileid="733" wangid="0,2,0,4,0,4,0,1" />
   <wangtile tileid="734" wangid="0,2,0,2,0,4,0,1" />
   <wangtile tileid="735" wangid="0,2,0,4,0,2,0,1" />
   <wangtile tileid="736" wangid="0,1,0,2,0,1,0,4" />
   <wangtile tileid="737" wangid="0,1,0,2,0,4,0,4" />
   <wangtile tileid="738" wangid="0,1,0,1,0,2,0,4" />
   <wangtile tileid="739" wangid="0,1,0,4,0,2,0,4" />
   <wangtile tileid="740" wangid="0,1,0,2,0,2,0,4" />
   <wangtile tileid="741" wangid="0,4,0,2,0,1,0,4" />
   <wangtile tileid="742" wangid="0,4,0,1,0,2,0,4" />
   <wangtile tileid="743" wangid="0,2,0,1,0,1,0,4" />
   <wangtile tileid="744" wangid="0,2,0,4,0,1,0,4" />
   <wangtile tileid="745" wangid="0,2,0,2,0,1,0,4" />
   <wangtile tileid="746" wangid="0,2,0,1,0,4,0,4" />
   <wangtile tileid="747" wangid="0,2,0,1,0,2,0,4" />
   <wangtile tileid="748" wangid="0,1,0,4,0,1,0,2" />
   <wangtile tileid="749" wangid="0,1,0,1,0,4,0,2" />
   <wangtile tileid="750" wangid="0,1,0,4,0,4,0,2" />
   <wangtile tileid="751" wangid="0,1,0,2,0,4,0,2" />
   <wangtile tileid="752" wangid="0,1,0,4,0,2,0,2" />
   <wangtile tileid="753" wangid="0,4,0,1,0,1,0,2" />
   <wangtile tileid="754" wangid="0,4,0,4,0,1,0,2" />
   <wangtile tileid="755" wangid="0,4,0,2,0,1,0,2" />
   <wangtile tileid="756" wangid="0,4,0,1,0,4,0,2" />
   <wangtile tileid="757" wangid="0,4,0,1,0,2,0,2" />
   <wangtile tileid="758" wangid="0,2,0,4,0,1,0,2" />
   <wangtile tileid="759" wangid="0,2,0,1,0,4,0,2" />
   <wangtile tileid="760" wangid="0,1,0,3,0,4,0,1" />
   <wangtile tileid="761" wangid="0,1,0,4,0,3,0,1" />
   <wangtile tileid="762" wangid="0,4,0,3,0,1,0,1" />
   <wangtile tileid="763" wangid="0,4,0,3,0,4,0,1" />
   <wangtile tileid="764" wangid="0,4,0,1,0,3,0,1" />
   <wangtile tileid="765" wangid="0,4,0,4,0,3,0,1" />
   <wangtile tileid="766" wangid="0,4,0,3,0,3,0,1" />
   <wangtile tileid="767" wangid="0,3,0,4,0,1,0,1" />
   <wangtile tileid="768" wangid="0,3,0,1,0,4,0,1" />
   <wangtile tileid="769" wangid="0,3,0,4,0,4,0,1" />
   <wangtile tileid="770" wangid="0,3,0,3,0,4,0,1" />
   <wangtile tileid="771" wangid="0,3,0,4,0,3,0,1" />
   <wangtile tileid="772" wangid="0,1,0,3,0,1,0,4" />
   <wangtile tileid="773" wangid="0,1,0,3,0,4,0,4" />
   <wangtile tileid="774" wangid="0,1,0,1,0,3,0,4" />
   <wangtile tileid="775" wangid="0,1,0,4,0,3,0,4" />
   <wangtile tileid="776" wangid="0,1,0,3,0,3,0,4" />
   <wangtile tileid="777" wangid="0,4,0,3,0,1,0,4" />
   <wangtile tileid="778" wangid="0,4,0,1,0,3,0,4" />
   <wangtile tileid="779" wangid="0,3,0,1,0,1,0,4" />
   <wangtile tileid="780" wangid="0,3,0,4,0,1,0,4" />
   <wangtile tileid="781" wangid="0,3,0,3,0,1,0,4" />
   <wangtile tileid="782" wangid="0,3,0,1,0,4,0,4" />
   <wangtile tileid="783" wangid="0,3,0,1,0,3,0,4" />
   <wangtile tileid="784" wangid="0,1,0,4,0,1,0,3" />
   <wangtile tileid="785" wangid="0,1,0,1,0,4,0,3" />
   <wangtile tileid="786" wangid="0,1,0,4,0,4,0,3" />
   <wangtile tileid="787" wangid="0,1,0,3,0,4,0,3" />
   <wangtile tileid="788" wangid="0,1,0,4,0,3,0,3" />
   <wangtile tileid="789" wangid="0,4,0,1,0,1,0,3" />
   <wangtile tileid="790" wangid="0,4,0,4,0,1,0,3" />
   <wangtile tileid="791" wangid="0,4,0,3,0,1,0,3" />
   <wangtile tileid="792" wangid="0,4,0,1,0,4,0,3" />
   <wangtile tileid="793" wangid="0,4,0,1,0,3,0,3" />
   <wangtile tileid="794" wangid="0,3,0,4,0,1,0,3" />
   <wangtile tileid="795" wangid="0,3,0,1,0,4,0,3" />
   <wangtile tileid="796" wangid="0,1,0,3,0,2,0,1" />
   <wangtile tileid="797" wangid="0,1,0,2,0,3,0,1" />
   <wangtile tileid="798" wangid="0,2,0,3,0,1,0,1" />
   <wangtile tileid="799" wangid="0,2,0,3,0,2,0,1" />
   <wangtile tileid="800" wangid="0,2,0,1,0,3,0,1" />
   <wangtile tileid="801" wangid="0,2,0,2,0,3,0,1" />
   <wangtile tileid="802" wangid="0,2,0,3,0,3,0,1" />
   <wangtile tileid="803" wangid="0,3,0,2,0,1,0,1" />
   <wangtile tileid="804" wangid="0,3,0,1,0,2,0,1" />
   <wangtile tileid="805" wangid="0,3,0,2,0,2,0,1" />
   <wangtile tileid="806" wangid="0,3,0,3,0,2,0,1" />
   <wangtile tileid="807" wangid="0,3,0,2,0,3,0,1" />
   <wangtile tileid="808" wangid="0,1,0,3,0,1,0,2" />
   <wangtile tileid="809" wangid="0,1,0,3,0,2,0,2" />
   <wangtile tileid="810" wangid="0,1,0,1,0,3,0,2" />
   <wangtile tileid="811" wangid="0,1,0,2,0,3,0,2" />
   <wangtile tileid="812" wangid="0,1,0,3,0,3,0,2" />
   <wangtile tileid="813" wangid="0,2,0,3,0,1,0,2" />
   <wangtile tileid="814" wangid="0,2,0,1,0,3,0,2" />
   <wangtile tileid="815" wangid="0,3,0,1,0,1,0,2" />
   <wangtile tileid="816" wangid="0,3,0,2,0,1,0,2" />
   <wangtile tileid="817" wangid="0,3,0,3,0,1,0,2" />
   <wangtile tileid="818" wangid="0,3,0,1,0,2,0,2" />
   <wangtile tileid="819" wangid="0,3,0,1,0,3,0,2" />
   <wangtile tileid="820" wangid="0,1,0,2,0,1,0,3" />
   <wangtile tileid="821" wangid="0,1,0,1,0,2,0,3" />
   <wangtile tileid="822" wangid="0,1,0,2,0,2,0,3" />
   <wangtile tileid="823" wangid="0,1,0,3,0,2,0,3" />
   <wangtile tileid="824" wangid="0,1,0,2,0,3,0,3" />
   <wangtile tileid="825" wangid="0,2,0,1,0,1,0,3" />
   <wangtile tileid="826" wangid="0,2,0,2,0,1,0,3" />
   <wangtile tileid="827" wangid="0,2,0,3,0,1,0,3" />
   <wangtile tileid="828" wangid="0,2,0,1,0,2,0,3" />
   <wangtile tileid="829" wangid="0,2,0,1,0,3,0,3" />
   <wangtile tileid="830" wangid="0,3,0,2,0,1,0,3" />
   <wangtile tileid="831" wangid="0,3,0,1,0,2,0,3" />
   <wangtile tileid="832" wangid="0,4,0,3,0,2,0,4" />
   <wangtile tileid="833" wangid="0,4,0,2,0,3,0,4" />
   <wangtile tileid="834" wangid="0,2,0,3,0,4,0,4" />
   <wangtile tileid="835" wangid="0,2,0,3,0,2,0,4" />
   <wangtile tileid="836" wangid="0,2,0,4,0,3,0,4" />
   <wangtile tileid="837" wangid="0,2,0,2,0,3,0,4" />
   <wangtile tileid="838" wangid="0,2,0,3,0,3,0,4" />
   <wangtile tileid="839" wangid="0,3,0,2,0,4,0,4" />
   <wangtile tileid="840" wangid="0,3,0,4,0,2,0,4" />
   <wangtile tileid="841" wangid="0,3,0,2,0,2,0,4" />
   <wangtile tileid="842" wangid="0,3,0,3,0,2,0,4" />
   <wangtile tileid="843" wangid="0,3,0,2,0,3,0,4" />
   <wangtile tileid="844" wangid="0,4,0,3,0,4,0,2" />
   <wangtile tileid="845" wangid="0,4,0,3,0,2,0,2" />
   <wangtile tileid="846" wangid="0,4,0,4,0,3,0,2" />
   <wangtile tileid="847" wangid="0,4,0,2,0,3,0,2" />
   <wangtile tileid="848" wangid="0,4,0,3,0,3,0,2" />
   <wangtile tileid="849" wangid="0,2,0,3,0,4,0,2" />
   <wangtile tileid="850" wangid="0,2,0,4,0,3,0,2" />
   <wangtile tileid="851" wangid="0,3,0,4,0,4,0,2" />
   <wangtile tileid="852" wangid="0,3,0,2,0,4,0,2" />
   <wangtile tileid="853" wangid="0,3,0,3,0,4,0,2" />
   <wangtile tileid="854" wangid="0,3,0,4,0,2,0,2" />
   <wangtile tileid="855" wangid="0,3,0,4,0,3,0,2" />
   <wangtile tileid="856" wangid="0,4,0,2,0,4,0,3" />
   <wangtile tileid="857" wangid="0,4,0,4,0,2,0,3" />
   <wangtile tileid="858" wangid="0,4,0,2,0,2,0,3" />
   <wangtile tileid="859" wangid="0,4,0,3,0,2,0,3" />
   <wangtile tileid="860" wangid="0,4,0,2,0,3,0,3" />
   <wangtile tileid="861" wangid="0,2,0,4,0,4,0,3" />
   <wangtile tileid="862" wangid="0,2,0,2,0,4,0,3" />
   <wangtile tileid="863" wangid="0,2,0,3,0,4,0,3" />
   <wangtile tileid="864" wangid="0,2,0,4,0,2,0,3" />
   <wangtile tileid="865" wangid="0,2,0,4,0,3,0,3" />
   <wangtile tileid="866" wangid="0,3,0,2,0,4,0,3" />
   <wangtile tileid="867" wangid="0,3,0,4,0,2,0,3" />
  </wangset>
  <wangset name="Snow" type="corner" tile="40">
   <wangcolor name="snow" color="#ffffff" tile="40" probability="1" />
   <wangcolor name="trodden" color="#9db2d9" tile="48" probability="1" />
   <wangcolor name="ice" color="#6cc3e8" tile="56" probability="1" />
   <wangcolor name="grass" color="#66ae4e" tile="0" probability="1" />
   <wangtile tileid="0" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="1" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="2" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="3" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="4" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="5" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="6" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="7" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="40" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="50" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="51" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="52" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="53" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="54" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="55" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="56" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="57" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="58" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="59" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="60" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="61" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="62" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="63" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="206" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="207" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="209" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="210" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="211" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="212" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="213" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="214" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="215" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="216" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="217" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="218" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="219" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="220" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="221" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="222" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="223" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="224" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="225" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="226" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="227" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="228" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="229" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="231" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="233" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="234" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="235" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="236" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="237" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="238" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="239" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="240" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="241" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="242" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="243" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="244" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="245" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="246" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="247" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="248" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="249" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="250" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="251" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="252" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="253" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="254" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="255" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="256" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="257" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="258" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="259" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="260" wangid="0,4,0,4,0,1,0,4" />
   <wangtile tileid="261" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="262" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="263" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="264" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="265" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="266" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="268" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="269" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="270" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="271" wangid="0,1,0,4,0,4,0,1" />
  </wangset>
  <wangset name="Cave" type="corner" tile="64">
   <wangcolor name="cave" color="#917c84" tile="64" probability="1" />
   <wangcolor name="cave-water" color="#2f62ab" tile="72" probability="1" />
   <wangcolor name="rock" color="#de5445" tile="398" probability="1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="73" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="74" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="75" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="76" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="77" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="78" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="79" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="360" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="361" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="362" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="363" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="364" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="365" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="366" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="367" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="369" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="370" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="371" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="372" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="373" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="374" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="375" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="376" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="377" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="378" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="379" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="380" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="381" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="385" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="386" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="387" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="388" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="389" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="390" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="391" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="392" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="393" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="394" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="395" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="396" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="397" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="398" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="399" wangid="0,3,0,3,0,3,0,3" />
  </wangset>
  <wangset name="Arena" type="corner" tile="80">
   <wangcolor name="sand" color="#f5e0b0" tile="80" probability="1" />
   <wangcolor name="concrete" color="#6d738c" tile="88" probability="1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="88" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="89" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="90" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="91" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="92" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="93" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="94" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="95" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="272" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="273" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="274" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="275" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="276" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="277" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="278" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="279" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="280" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="281" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="282" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="283" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="284" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="285" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="286" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="287" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="288" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="290" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="291" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="292" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="293" wangid="0,1,0,2,0,2,0,1" />
  </wangset>
  <wangset name="Rock wall" type="corner" tile="400">
   <wangcolor name="rock-wall" color="#de5445" tile="400" probability="1" />
   <wangtile tileid="400" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="401" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="403" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="404" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="405" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="406" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="407" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="408" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="409" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="410" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="411" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="412" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="413" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="414" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="415" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Grass plateau" type="corner" tile="416">
   <wangcolor name="grass-plateau" color="#de5445" tile="416" probability="1" />
   <wangtile tileid="416" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="417" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="418" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="419" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="420" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="421" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="422" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="423" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="424" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="425" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="427" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="428" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="429" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="430" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="431" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Snow plateau" type="corner" tile="432">
   <wangcolor name="snow-plateau" color="#de5445" tile="432" probability="1" />
   <wangtile tileid="432" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="433" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="434" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="435" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="436" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="437" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="438" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="439" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="440" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="442" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="443" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="444" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="445" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="446" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="447" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="Fence" type="edge" tile="529">
   <wangcolor name="fence" color="#de5445" tile="529" probability="1" />
   <wangtile tileid="529" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="530" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="531" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="532" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="533" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="534" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="535" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="536" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="537" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="538" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="539" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="540" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="541" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="542" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="543" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Hedge" type="edge" tile="545">
   <wangcolor name="hedge" color="#de5445" tile="545" probability="1" />
   <wangtile tileid="545" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="546" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="547" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="548" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="549" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="550" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="551" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="552" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="553" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="554" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="555" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="556" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="557" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="558" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="559" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Stone wall" type="edge" tile="561">
   <wangcolor name="stone-wall" color="#de5445" tile="561" probability="1" />
   <wangtile tileid="561" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="562" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="563" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="564" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="565" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="566" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="567" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="568" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="569" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="570" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="571" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="572" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="573" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="574" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="575" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Brick wall" type="edge" tile="577">
   <wangcolor name="brick-wall" color="#de5445" tile="577" probability="1" />
   <wangtile tileid="577" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="578" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="579" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="580" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="581" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="582" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="583" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="584" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="585" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="586" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="587" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="588" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="589" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="590" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="591" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
  <wangset name="Room wall" type="edge" tile="593">
   <wangcolor name="room-wall" color="#de5445" tile="593" probability="1" />
   <wangtile tileid="593" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="594" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="595" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="596" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="597" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="598" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="599" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="600" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="601" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="602" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="603" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="604" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="605" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="606" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="607" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
