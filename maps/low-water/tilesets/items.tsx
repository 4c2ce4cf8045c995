<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="items" tilewidth="16" tileheight="16" tilecount="20" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="item">
  <properties>
   <property name="about" value="For fending off. Marram has never said what."/>
   <property name="name" value="boathook"/>
  </properties>
  <image width="16" height="16" source="../sprites/boathook.png"/>
 </tile>
 <tile id="1" type="item">
  <properties>
   <property name="about" value="Off an admiral's barge. Screws on to any boathook."/>
   <property name="attack" type="int" value="1"/>
   <property name="name" value="brass hook"/>
  </properties>
  <image width="16" height="16" source="../sprites/brass-hook.png"/>
 </tile>
 <tile id="2" type="item">
  <properties>
   <property name="about" value="Hob calls it Persuasion. Salt gives way to it."/>
   <property name="name" value="mallet"/>
  </properties>
  <image width="16" height="16" source="../sprites/mallet.png"/>
 </tile>
 <tile id="3" type="item">
  <properties>
   <property name="about" value="One of the last. Smoked until it gave in."/>
   <property name="name" value="kipper"/>
   <property name="price" type="int" value="6"/>
   <property name="use" value="health:3"/>
  </properties>
  <image width="16" height="16" source="../sprites/kipper.png"/>
 </tile>
 <tile id="4" type="item">
  <properties>
   <property name="about" value="Tench's Own. Cures everything, and tastes like it."/>
   <property name="name" value="tonic"/>
   <property name="price" type="int" value="18"/>
   <property name="use" value="health:12"/>
  </properties>
  <image width="16" height="16" source="../sprites/tonic.png"/>
 </tile>
 <tile id="5" type="item">
  <properties>
   <property name="about" value="Stands up by itself. Softens the hardest knocks."/>
   <property name="defence" type="int" value="1"/>
   <property name="name" value="oilskin"/>
   <property name="price" type="int" value="45"/>
  </properties>
  <image width="16" height="16" source="../sprites/oilskin.png"/>
 </tile>
 <tile id="6" type="item">
  <properties>
   <property name="about" value="Green glass, worn smooth. You can take more, with it."/>
   <property name="max_health" type="int" value="2"/>
   <property name="name" value="sea heart"/>
   <property name="price" type="int" value="70"/>
  </properties>
  <image width="16" height="16" source="../sprites/sea-heart.png"/>
 </tile>
 <tile id="7" type="item">
  <properties>
   <property name="about" value="Wooden soles for mud. You go faster, and louder."/>
   <property name="name" value="pattens"/>
   <property name="speed" type="float" value="1.12"/>
  </properties>
  <image width="16" height="16" source="../sprites/pattens.png"/>
 </tile>
 <tile id="8" type="item">
  <properties>
   <property name="about" value="An oyster's life's grievance. Tench will buy it."/>
   <property name="name" value="pearl"/>
   <property name="price" type="int" value="40"/>
  </properties>
  <image width="16" height="16" source="../sprites/pearl.png"/>
 </tile>
 <tile id="9" type="item">
  <properties>
   <property name="about" value="From the Reeve. It says 'forthwith' four times."/>
   <property name="name" value="stiff letter"/>
  </properties>
  <image width="16" height="16" source="../sprites/letter.png"/>
 </tile>
 <tile id="10" type="item">
  <properties>
   <property name="about" value="Damp, and slightly chewed."/>
   <property name="name" value="mill key"/>
  </properties>
  <image width="16" height="16" source="../sprites/mill-key.png"/>
 </tile>
 <tile id="11" type="item">
  <properties>
   <property name="about" value="Tam's. A little large for you. It was for him, too."/>
   <property name="name" value="blue cap"/>
  </properties>
  <image width="16" height="16" source="../sprites/cap.png"/>
 </tile>
 <tile id="12" type="item">
  <properties>
   <property name="about" value="The ferry's tally slate. Eleven notches, and a line of writing."/>
   <property name="name" value="slate"/>
  </properties>
  <image width="16" height="16" source="../sprites/slate.png"/>
 </tile>
 <tile id="13" type="item">
  <properties>
   <property name="about" value="Twenty-two years' wages. You can carry it in one hand."/>
   <property name="name" value="seed wheat"/>
  </properties>
  <image width="16" height="16" source="../sprites/seed-wheat.png"/>
 </tile>
 <tile id="14" type="item">
  <properties>
   <property name="about" value="Brass, from a speaking tube. It has been valued, and has a limpet on it."/>
   <property name="name" value="whistle"/>
  </properties>
  <image width="16" height="16" source="../sprites/whistle.png"/>
 </tile>
 <tile id="15" type="item">
  <properties>
   <property name="about" value="Minnow's. It says HOSPITLE on the side."/>
   <property name="name" value="bucket"/>
  </properties>
  <image width="16" height="16" source="../sprites/bucket.png"/>
 </tile>
 <tile id="16" type="item">
  <properties>
   <property name="about" value="Going round and round in the bucket, with an air of complaint."/>
   <property name="name" value="stranded fish"/>
  </properties>
  <image width="16" height="16" source="../sprites/bucket.png"/>
 </tile>
 <tile id="17" type="item">
  <properties>
   <property name="about" value="A large and a small. The clam was wearing both."/>
   <property name="name" value="two rings"/>
  </properties>
  <image width="16" height="16" source="../sprites/rings.png"/>
 </tile>
 <tile id="18" type="item">
  <properties>
   <property name="about" value="From Wick to Gannet. Some of the numbers are underlined."/>
   <property name="name" value="tide table"/>
  </properties>
  <image width="16" height="16" source="../sprites/letter.png"/>
 </tile>
 <tile id="19" type="item">
  <properties>
   <property name="about" value="From Gannet to Wick. She has polished it for days."/>
   <property name="name" value="lens"/>
  </properties>
  <image width="16" height="16" source="../sprites/lens.png"/>
 </tile>
</tileset>
