<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="harbour" tilewidth="130" tileheight="144" tilecount="68" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="name" value="boat-red" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="50" height="18" />
  </objectgroup>
  <image width="60" height="66" source="harbour/boat-red.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="boat-blue" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="50" height="18" />
  </objectgroup>
  <image width="60" height="66" source="harbour/boat-blue.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="boat-green" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="50" height="18" />
  </objectgroup>
  <image width="60" height="66" source="harbour/boat-green.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="boat-white" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="50" height="18" />
  </objectgroup>
  <image width="60" height="66" source="harbour/boat-white.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="boat-red-afloat" />
  </properties>
  <animation>
   <frame tileid="4" duration="700" />
   <frame tileid="5" duration="700" />
  </animation>
  <image width="60" height="66" source="harbour/boat-red-afloat.png" />
 </tile>
 <tile id="5">
  <image width="60" height="66" source="harbour/boat-red-afloat-frame-2.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="boat-blue-afloat" />
  </properties>
  <animation>
   <frame tileid="6" duration="700" />
   <frame tileid="7" duration="700" />
  </animation>
  <image width="60" height="66" source="harbour/boat-blue-afloat.png" />
 </tile>
 <tile id="7">
  <image width="60" height="66" source="harbour/boat-blue-afloat-frame-2.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="boat-green-afloat" />
  </properties>
  <animation>
   <frame tileid="8" duration="700" />
   <frame tileid="9" duration="700" />
  </animation>
  <image width="60" height="66" source="harbour/boat-green-afloat.png" />
 </tile>
 <tile id="9">
  <image width="60" height="66" source="harbour/boat-green-afloat-frame-2.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="boat-white-afloat" />
  </properties>
  <animation>
   <frame tileid="10" duration="700" />
   <frame tileid="11" duration="700" />
  </animation>
  <image width="60" height="66" source="harbour/boat-white-afloat.png" />
 </tile>
 <tile id="11">
  <image width="60" height="66" source="harbour/boat-white-afloat-frame-2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="ferry" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="37" width="74" height="22" />
  </objectgroup>
  <image width="84" height="63" source="harbour/ferry.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="ferry-afloat" />
  </properties>
  <animation>
   <frame tileid="13" duration="700" />
   <frame tileid="14" duration="700" />
  </animation>
  <image width="84" height="58" source="harbour/ferry-afloat.png" />
 </tile>
 <tile id="14">
  <image width="84" height="58" source="harbour/ferry-afloat-frame-2.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="dinghy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="9" width="26" height="13" />
  </objectgroup>
  <image width="36" height="26" source="harbour/dinghy.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="skiff" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="11" width="32" height="14" />
  </objectgroup>
  <image width="42" height="29" source="harbour/skiff.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="wreck" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="62" width="106" height="34" />
  </objectgroup>
  <image width="130" height="104" source="harbour/wreck.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="wreck-grey" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="6" y="62" width="86" height="34" />
  </objectgroup>
  <image width="110" height="104" source="harbour/wreck-grey.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="boat-ribs" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="30" width="48" height="12" />
  </objectgroup>
  <image width="58" height="46" source="harbour/boat-ribs.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="whale-ribs" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="30" width="81" height="12" />
  </objectgroup>
  <image width="91" height="46" source="harbour/whale-ribs.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="buoy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="17" width="10" height="7" />
  </objectgroup>
  <image width="20" height="28" source="harbour/buoy.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="bell-buoy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="44" width="28" height="16" />
  </objectgroup>
  <image width="38" height="64" source="harbour/bell-buoy.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="inn" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="50" width="102" height="43" />
  </objectgroup>
  <image width="112" height="96" source="harbour/inn.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="chandlery" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="harbour/chandlery.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="cottage-pink" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="harbour/cottage-pink.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="cottage-white" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="harbour/cottage-white.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="ferry-house" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="harbour/ferry-house.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="net-loft" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="18" width="70" height="43" />
  </objectgroup>
  <image width="80" height="64" source="harbour/net-loft.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="lighthouse" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="100" width="38" height="25" />
  </objectgroup>
  <image width="48" height="128" source="harbour/lighthouse.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="salt-mill" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="26" y="108" width="60" height="33" />
  </objectgroup>
  <animation>
   <frame tileid="30" duration="220" />
   <frame tileid="31" duration="220" />
   <frame tileid="32" duration="220" />
   <frame tileid="33" duration="220" />
   <frame tileid="34" duration="220" />
   <frame tileid="35" duration="220" />
  </animation>
  <image width="112" height="144" source="harbour/salt-mill.png" />
 </tile>
 <tile id="31">
  <image width="112" height="144" source="harbour/salt-mill-frame-2.png" />
 </tile>
 <tile id="32">
  <image width="112" height="144" source="harbour/salt-mill-frame-3.png" />
 </tile>
 <tile id="33">
  <image width="112" height="144" source="harbour/salt-mill-frame-4.png" />
 </tile>
 <tile id="34">
  <image width="112" height="144" source="harbour/salt-mill-frame-5.png" />
 </tile>
 <tile id="35">
  <image width="112" height="144" source="harbour/salt-mill-frame-6.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="sluice-house" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="66" width="102" height="43" />
  </objectgroup>
  <image width="112" height="112" source="harbour/sluice-house.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="sluice-gate" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="0" y="44" width="112" height="52" />
  </objectgroup>
  <image width="112" height="96" source="harbour/sluice-gate.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="sail-tent" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="24" width="48" height="18" />
  </objectgroup>
  <image width="56" height="46" source="harbour/sail-tent.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="kelp" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="7" y="38" width="14" height="8" />
  </objectgroup>
  <image width="28" height="48" source="harbour/kelp.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="kelp-tall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="7" y="58" width="14" height="8" />
  </objectgroup>
  <image width="28" height="68" source="harbour/kelp-tall.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="kelp-red" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="7" y="30" width="14" height="8" />
  </objectgroup>
  <image width="28" height="40" source="harbour/kelp-red.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="sea-fan" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="21" width="12" height="7" />
  </objectgroup>
  <image width="30" height="30" source="harbour/sea-fan.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="sea-fan-red" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="21" width="12" height="7" />
  </objectgroup>
  <image width="30" height="30" source="harbour/sea-fan-red.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="sponges" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="17" width="18" height="7" />
  </objectgroup>
  <image width="22" height="26" source="harbour/sponges.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="coral" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/coral.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="coral-teal" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/coral-teal.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="weedy-rock" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="harbour/weedy-rock.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="weedy-boulder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="harbour/weedy-boulder.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="sea-stack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="harbour/sea-stack.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="salt-spire" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="22" width="12" height="8" />
  </objectgroup>
  <image width="16" height="32" source="harbour/salt-spire.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="salt-heap" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="13" width="26" height="10" />
  </objectgroup>
  <image width="32" height="26" source="harbour/salt-heap.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="anchor" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/anchor.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="lobster-pot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/lobster-pot.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="bollard" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/bollard.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="gravestone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="8" width="10" height="6" />
  </objectgroup>
  <image width="16" height="16" source="harbour/gravestone.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="net-rack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="46" height="6" />
  </objectgroup>
  <image width="48" height="32" source="harbour/net-rack.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="washing" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="46" height="6" />
  </objectgroup>
  <image width="48" height="32" source="harbour/washing.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="kipper-rack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="46" height="6" />
  </objectgroup>
  <image width="48" height="32" source="harbour/kipper-rack.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="tide-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="47" width="8" height="7" />
  </objectgroup>
  <image width="16" height="56" source="harbour/tide-post.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="bench" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="11" width="28" height="7" />
  </objectgroup>
  <image width="32" height="20" source="harbour/bench.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="notice-board" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="25" width="28" height="5" />
  </objectgroup>
  <image width="32" height="32" source="harbour/notice-board.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="trough" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="28" height="11" />
  </objectgroup>
  <image width="32" height="20" source="harbour/trough.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="gull" />
  </properties>
  <animation>
   <frame tileid="63" duration="900" />
   <frame tileid="64" duration="900" />
   <frame tileid="65" duration="900" />
  </animation>
  <image width="16" height="16" source="harbour/gull.png" />
 </tile>
 <tile id="64">
  <image width="16" height="16" source="harbour/gull-frame-2.png" />
 </tile>
 <tile id="65">
  <image width="16" height="16" source="harbour/gull-frame-3.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="swimming-otter" />
  </properties>
  <animation>
   <frame tileid="66" duration="500" />
   <frame tileid="67" duration="500" />
  </animation>
  <image width="18" height="12" source="harbour/swimming-otter.png" />
 </tile>
 <tile id="67">
  <image width="18" height="12" source="harbour/swimming-otter-frame-2.png" />
 </tile>
</tileset>
