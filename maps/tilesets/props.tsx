<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="112" tileheight="96" tilecount="78" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <properties>
   <property name="name" value="oak" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/oak.png" />
 </tile>
 <tile id="1">
  <properties>
   <property name="name" value="oak-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/oak-2.png" />
 </tile>
 <tile id="2">
  <properties>
   <property name="name" value="oak-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="17" y="51" width="14" height="11" />
  </objectgroup>
  <image width="48" height="64" source="props/oak-3.png" />
 </tile>
 <tile id="3">
  <properties>
   <property name="name" value="oak-dark" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/oak-dark.png" />
 </tile>
 <tile id="4">
  <properties>
   <property name="name" value="oak-dark-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="17" y="51" width="14" height="11" />
  </objectgroup>
  <image width="48" height="64" source="props/oak-dark-2.png" />
 </tile>
 <tile id="5">
  <properties>
   <property name="name" value="oak-autumn" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/oak-autumn.png" />
 </tile>
 <tile id="6">
  <properties>
   <property name="name" value="apple-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/apple-tree.png" />
 </tile>
 <tile id="7">
  <properties>
   <property name="name" value="blossom-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="10" y="36" width="12" height="10" />
  </objectgroup>
  <image width="32" height="48" source="props/blossom-tree.png" />
 </tile>
 <tile id="8">
  <properties>
   <property name="name" value="great-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="28" y="78" width="24" height="16" />
  </objectgroup>
  <image width="80" height="96" source="props/great-tree.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="name" value="pine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="37" width="10" height="9" />
  </objectgroup>
  <image width="32" height="48" source="props/pine.png" />
 </tile>
 <tile id="10">
  <properties>
   <property name="name" value="pine-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="37" width="10" height="9" />
  </objectgroup>
  <image width="32" height="48" source="props/pine-2.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="name" value="pine-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="53" width="10" height="9" />
  </objectgroup>
  <image width="32" height="64" source="props/pine-3.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="name" value="snowy-pine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="37" width="10" height="9" />
  </objectgroup>
  <image width="32" height="48" source="props/snowy-pine.png" />
 </tile>
 <tile id="13">
  <properties>
   <property name="name" value="snowy-pine-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="37" width="10" height="9" />
  </objectgroup>
  <image width="32" height="48" source="props/snowy-pine-2.png" />
 </tile>
 <tile id="14">
  <properties>
   <property name="name" value="snowy-pine-3" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="53" width="10" height="9" />
  </objectgroup>
  <image width="32" height="64" source="props/snowy-pine-3.png" />
 </tile>
 <tile id="15">
  <properties>
   <property name="name" value="dead-tree" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="11" y="37" width="10" height="9" />
  </objectgroup>
  <image width="32" height="48" source="props/dead-tree.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="name" value="bush" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/bush.png" />
 </tile>
 <tile id="17">
  <properties>
   <property name="name" value="bush-berries" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/bush-berries.png" />
 </tile>
 <tile id="18">
  <properties>
   <property name="name" value="bush-flowers" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/bush-flowers.png" />
 </tile>
 <tile id="19">
  <properties>
   <property name="name" value="bush-wide" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="28" height="8" />
  </objectgroup>
  <image width="32" height="16" source="props/bush-wide.png" />
 </tile>
 <tile id="20">
  <properties>
   <property name="name" value="snowy-bush" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/snowy-bush.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="name" value="stump" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/stump.png" />
 </tile>
 <tile id="22">
  <properties>
   <property name="name" value="log" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="28" height="8" />
  </objectgroup>
  <image width="32" height="16" source="props/log.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="name" value="rock" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/rock.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="name" value="rock-2" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/rock-2.png" />
 </tile>
 <tile id="25">
  <properties>
   <property name="name" value="boulder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="props/boulder.png" />
 </tile>
 <tile id="26">
  <properties>
   <property name="name" value="mossy-boulder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="props/mossy-boulder.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="name" value="snowy-rock" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/snowy-rock.png" />
 </tile>
 <tile id="28">
  <properties>
   <property name="name" value="snowy-boulder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="props/snowy-boulder.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="name" value="cave-stone" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/cave-stone.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="name" value="cave-boulder" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="14" width="28" height="16" />
  </objectgroup>
  <image width="32" height="32" source="props/cave-boulder.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="name" value="crystal" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="22" width="12" height="8" />
  </objectgroup>
  <image width="16" height="32" source="props/crystal.png" />
 </tile>
 <tile id="32">
  <properties>
   <property name="name" value="crystal-violet" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="22" width="12" height="8" />
  </objectgroup>
  <image width="16" height="32" source="props/crystal-violet.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="name" value="crystal-small" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/crystal-small.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="name" value="stalagmite" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="22" width="12" height="8" />
  </objectgroup>
  <image width="16" height="32" source="props/stalagmite.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="name" value="stalagmite-small" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/stalagmite-small.png" />
 </tile>
 <tile id="36">
  <properties>
   <property name="name" value="cottage" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="props/cottage.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="name" value="cottage-thatched" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="18" width="70" height="43" />
  </objectgroup>
  <image width="80" height="64" source="props/cottage-thatched.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="name" value="shop" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="70" height="43" />
  </objectgroup>
  <image width="80" height="80" source="props/shop.png" />
 </tile>
 <tile id="39">
  <properties>
   <property name="name" value="hall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="34" width="102" height="43" />
  </objectgroup>
  <image width="112" height="80" source="props/hall.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="name" value="snowy-hut" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="18" width="70" height="43" />
  </objectgroup>
  <image width="80" height="64" source="props/snowy-hut.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="name" value="barrel" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/barrel.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="name" value="crate" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/crate.png" />
 </tile>
 <tile id="43">
  <properties>
   <property name="name" value="pot" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/pot.png" />
 </tile>
 <tile id="44">
  <properties>
   <property name="name" value="plant" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="22" width="12" height="8" />
  </objectgroup>
  <image width="16" height="32" source="props/plant.png" />
 </tile>
 <tile id="45">
  <properties>
   <property name="name" value="chair" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/chair.png" />
 </tile>
 <tile id="46">
  <properties>
   <property name="name" value="oil-drum" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/oil-drum.png" />
 </tile>
 <tile id="47">
  <properties>
   <property name="name" value="tank-trap" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/tank-trap.png" />
 </tile>
 <tile id="48">
  <properties>
   <property name="name" value="lamp-post" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="24" width="6" height="6" />
  </objectgroup>
  <image width="16" height="32" source="props/lamp-post.png" />
 </tile>
 <tile id="49">
  <properties>
   <property name="name" value="scarecrow" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="5" y="24" width="6" height="6" />
  </objectgroup>
  <image width="16" height="32" source="props/scarecrow.png" />
 </tile>
 <tile id="50">
  <properties>
   <property name="name" value="snowman" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="24" width="12" height="6" />
  </objectgroup>
  <image width="16" height="32" source="props/snowman.png" />
 </tile>
 <tile id="51">
  <properties>
   <property name="name" value="statue" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="24" width="14" height="6" />
  </objectgroup>
  <image width="16" height="32" source="props/statue.png" />
 </tile>
 <tile id="52">
  <properties>
   <property name="name" value="oil-drum-blue" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="6" width="12" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/oil-drum-blue.png" />
 </tile>
 <tile id="53">
  <properties>
   <property name="name" value="well" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="4" y="30" width="24" height="15" />
  </objectgroup>
  <image width="32" height="48" source="props/well.png" />
 </tile>
 <tile id="54">
  <properties>
   <property name="name" value="shrine" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="33" width="44" height="13" />
  </objectgroup>
  <image width="48" height="48" source="props/shrine.png" />
 </tile>
 <tile id="55">
  <properties>
   <property name="name" value="shrine-empty" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="33" width="44" height="13" />
  </objectgroup>
  <image width="48" height="48" source="props/shrine-empty.png" />
 </tile>
 <tile id="56">
  <properties>
   <property name="name" value="market-stall" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="32" width="44" height="14" />
  </objectgroup>
  <image width="48" height="48" source="props/market-stall.png" />
 </tile>
 <tile id="57">
  <properties>
   <property name="name" value="hay-bale" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="14" height="8" />
  </objectgroup>
  <image width="16" height="16" source="props/hay-bale.png" />
 </tile>
 <tile id="58">
  <properties>
   <property name="name" value="haystack" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="18" width="28" height="12" />
  </objectgroup>
  <image width="32" height="32" source="props/haystack.png" />
 </tile>
 <tile id="59">
  <properties>
   <property name="name" value="cart" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="9" y="18" width="35" height="12" />
  </objectgroup>
  <image width="48" height="32" source="props/cart.png" />
 </tile>
 <tile id="60">
  <properties>
   <property name="name" value="sandbags" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="30" height="12" />
  </objectgroup>
  <image width="32" height="16" source="props/sandbags.png" />
 </tile>
 <tile id="61">
  <properties>
   <property name="name" value="sandbags-down" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="3" width="14" height="28" />
  </objectgroup>
  <image width="16" height="32" source="props/sandbags-down.png" />
 </tile>
 <tile id="62">
  <properties>
   <property name="name" value="bed" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="6" width="14" height="24" />
  </objectgroup>
  <image width="16" height="32" source="props/bed.png" />
 </tile>
 <tile id="63">
  <properties>
   <property name="name" value="table" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="12" width="30" height="18" />
  </objectgroup>
  <image width="32" height="32" source="props/table.png" />
 </tile>
 <tile id="64">
  <properties>
   <property name="name" value="shelf" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="18" width="30" height="12" />
  </objectgroup>
  <image width="32" height="32" source="props/shelf.png" />
 </tile>
 <tile id="65">
  <properties>
   <property name="name" value="counter" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="15" width="46" height="15" />
  </objectgroup>
  <image width="48" height="32" source="props/counter.png" />
 </tile>
 <tile id="66">
  <properties>
   <property name="name" value="campfire" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="2" y="7" width="12" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="66" duration="130" />
   <frame tileid="67" duration="130" />
   <frame tileid="68" duration="130" />
   <frame tileid="69" duration="130" />
  </animation>
  <image width="16" height="16" source="props/campfire.png" />
 </tile>
 <tile id="67">
  <image width="16" height="16" source="props/campfire-frame-2.png" />
 </tile>
 <tile id="68">
  <image width="16" height="16" source="props/campfire-frame-3.png" />
 </tile>
 <tile id="69">
  <image width="16" height="16" source="props/campfire-frame-4.png" />
 </tile>
 <tile id="70">
  <properties>
   <property name="name" value="brazier" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="3" y="23" width="10" height="7" />
  </objectgroup>
  <animation>
   <frame tileid="70" duration="130" />
   <frame tileid="71" duration="130" />
   <frame tileid="72" duration="130" />
   <frame tileid="73" duration="130" />
  </animation>
  <image width="16" height="32" source="props/brazier.png" />
 </tile>
 <tile id="71">
  <image width="16" height="32" source="props/brazier-frame-2.png" />
 </tile>
 <tile id="72">
  <image width="16" height="32" source="props/brazier-frame-3.png" />
 </tile>
 <tile id="73">
  <image width="16" height="32" source="props/brazier-frame-4.png" />
 </tile>
 <tile id="74">
  <properties>
   <property name="name" value="fireplace" />
  </properties>
  <objectgroup draworder="index">
   <object id="1" x="1" y="16" width="30" height="15" />
  </objectgroup>
  <animation>
   <frame tileid="74" duration="130" />
   <frame tileid="75" duration="130" />
   <frame tileid="76" duration="130" />
   <frame tileid="77" duration="130" />
  </animation>
  <image width="32" height="32" source="props/fireplace.png" />
 </tile>
 <tile id="75">
  <image width="32" height="32" source="props/fireplace-frame-2.png" />
 </tile>
 <tile id="76">
  <image width="32" height="32" source="props/fireplace-frame-3.png" />
 </tile>
 <tile id="77">
  <image width="32" height="32" source="props/fireplace-frame-4.png" />
 </tile>
</tileset>
