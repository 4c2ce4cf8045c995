<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="works" tilewidth="80" tileheight="80" tilecount="62" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="name" value="weight" />
  </properties>
  <image width="16" height="16" source="works/weight.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="crust" />
  </properties>
  <image width="16" height="16" source="works/crust.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="salt-heart" />
  </properties>
  <image width="48" height="48" source="works/salt-heart.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="millstone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="34" width="76" height="34" />
   <object id="2" x="14" y="24" width="52" height="54" />
  </objectgroup>
  <animation>
   <frame tileid="3" duration="320" />
   <frame tileid="4" duration="320" />
   <frame tileid="5" duration="320" />
   <frame tileid="6" duration="320" />
  </animation>
  <image width="80" height="80" source="works/millstone.png" />
 </tile>
 <tile id="4">
  <image width="80" height="80" source="works/millstone-frame-2.png" />
 </tile>
 <tile id="5">
  <image width="80" height="80" source="works/millstone-frame-3.png" />
 </tile>
 <tile id="6">
  <image width="80" height="80" source="works/millstone-frame-4.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="wooden-gear" />
  </properties>
  <animation>
   <frame tileid="7" duration="320" />
   <frame tileid="8" duration="320" />
   <frame tileid="9" duration="320" />
   <frame tileid="10" duration="320" />
  </animation>
  <image width="32" height="32" source="works/wooden-gear.png" />
 </tile>
 <tile id="8">
  <image width="32" height="32" source="works/wooden-gear-frame-2.png" />
 </tile>
 <tile id="9">
  <image width="32" height="32" source="works/wooden-gear-frame-3.png" />
 </tile>
 <tile id="10">
  <image width="32" height="32" source="works/wooden-gear-frame-4.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="brass-gear" />
  </properties>
  <animation>
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
  </animation>
  <image width="32" height="32" source="works/brass-gear.png" />
 </tile>
 <tile id="12">
  <image width="32" height="32" source="works/brass-gear-frame-2.png" />
 </tile>
 <tile id="13">
  <image width="32" height="32" source="works/brass-gear-frame-3.png" />
 </tile>
 <tile id="14">
  <image width="32" height="32" source="works/brass-gear-frame-4.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="pan" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="2" width="46" height="29" />
  </objectgroup>
  <animation>
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
  </animation>
  <image width="48" height="32" source="works/pan.png" />
 </tile>
 <tile id="16">
  <image width="48" height="32" source="works/pan-frame-2.png" />
 </tile>
 <tile id="17">
  <image width="48" height="32" source="works/pan-frame-3.png" />
 </tile>
 <tile id="18">
  <image width="48" height="32" source="works/pan-frame-4.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="lantern" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="20" width="10" height="10" />
  </objectgroup>
  <animation>
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
  </animation>
  <image width="16" height="32" source="works/lantern.png" />
 </tile>
 <tile id="20">
  <image width="16" height="32" source="works/lantern-frame-2.png" />
 </tile>
 <tile id="21">
  <image width="16" height="32" source="works/lantern-frame-3.png" />
 </tile>
 <tile id="22">
  <image width="16" height="32" source="works/lantern-frame-4.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="spout" />
  </properties>
  <animation>
   <frame tileid="23" duration="110" />
   <frame tileid="24" duration="110" />
   <frame tileid="25" duration="110" />
   <frame tileid="26" duration="110" />
  </animation>
  <image width="16" height="48" source="works/spout.png" />
 </tile>
 <tile id="24">
  <image width="16" height="48" source="works/spout-frame-2.png" />
 </tile>
 <tile id="25">
  <image width="16" height="48" source="works/spout-frame-3.png" />
 </tile>
 <tile id="26">
  <image width="16" height="48" source="works/spout-frame-4.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="pump" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="26" width="30" height="21" />
  </objectgroup>
  <animation>
   <frame tileid="27" duration="240" />
   <frame tileid="28" duration="240" />
   <frame tileid="29" duration="240" />
   <frame tileid="30" duration="240" />
  </animation>
  <image width="32" height="48" source="works/pump.png" />
 </tile>
 <tile id="28">
  <image width="32" height="48" source="works/pump-frame-2.png" />
 </tile>
 <tile id="29">
  <image width="32" height="48" source="works/pump-frame-3.png" />
 </tile>
 <tile id="30">
  <image width="32" height="48" source="works/pump-frame-4.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="sack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="14" height="14" />
  </objectgroup>
  <image width="16" height="18" source="works/sack.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="sacks" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="30" height="14" />
  </objectgroup>
  <image width="32" height="32" source="works/sacks.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="heap" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="13" width="30" height="14" />
  </objectgroup>
  <image width="32" height="28" source="works/heap.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="small-heap" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="14" />
  </objectgroup>
  <image width="16" height="16" source="works/small-heap.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="spire" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="14" height="14" />
  </objectgroup>
  <image width="16" height="32" source="works/spire.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="25" width="14" height="14" />
  </objectgroup>
  <image width="16" height="40" source="works/post.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="column" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="25" width="14" height="14" />
  </objectgroup>
  <image width="16" height="40" source="works/column.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="balance" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="33" width="46" height="14" />
  </objectgroup>
  <image width="48" height="48" source="works/balance.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="hopper" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="41" width="46" height="14" />
  </objectgroup>
  <image width="48" height="56" source="works/hopper.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="winch" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="30" height="14" />
  </objectgroup>
  <image width="32" height="32" source="works/winch.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="rope" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="1" width="14" height="14" />
  </objectgroup>
  <image width="16" height="16" source="works/rope.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="buoy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="14" height="14" />
  </objectgroup>
  <image width="16" height="24" source="works/buoy.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="anchor" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="17" width="30" height="14" />
  </objectgroup>
  <image width="32" height="32" source="works/anchor.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="dinghy" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="9" width="46" height="22" />
  </objectgroup>
  <image width="48" height="32" source="works/dinghy.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="toy-boat" />
  </properties>
  <image width="16" height="16" source="works/toy-boat.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="mill-arch" />
  </properties>
  <image width="48" height="32" source="works/mill-arch.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="sluice-arch" />
  </properties>
  <image width="48" height="32" source="works/sluice-arch.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="window" />
  </properties>
  <image width="16" height="32" source="works/window.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="tools" />
  </properties>
  <image width="32" height="32" source="works/tools.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="pipe" />
  </properties>
  <image width="16" height="32" source="works/pipe.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="valve" />
  </properties>
  <image width="16" height="32" source="works/valve.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="tube" />
  </properties>
  <image width="16" height="32" source="works/tube.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="gauge" />
  </properties>
  <image width="16" height="32" source="works/gauge.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="net" />
  </properties>
  <image width="32" height="32" source="works/net.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="chalk-tally" />
  </properties>
  <image width="32" height="32" source="works/chalk-tally.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="chalk-boat" />
  </properties>
  <image width="32" height="32" source="works/chalk-boat.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="chalk-runner" />
  </properties>
  <image width="32" height="32" source="works/chalk-runner.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="slate" />
  </properties>
  <image width="16" height="16" source="works/slate.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="great-weight" />
  </properties>
  <image width="32" height="32" source="works/great-weight.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="water-wheel" />
  </properties>
  <image width="80" height="72" source="works/water-wheel.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="bollard" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="5" width="6" height="6" />
  </objectgroup>
  <image width="16" height="16" source="works/bollard.png" />
 </tile>
</tileset>
