<!-- Cools each bay in two stages, waters its beds, and raises an alarm when heat and drought come together. -->
<cepl>
  <zones>
    <zone id="Bay1">((0;0);(30;0);(30;60);(0;60))</zone>
    <zone id="Bay2">((30;0);(60;0);(60;60);(30;60))</zone>
    <zone id="Bay3">((60;0);(90;0);(90;60);(60;60))</zone>
  </zones>

  <values>
    <value id="Air" groupby="zone">avg(AirTemperature[])</value>
  </values>

  <!-- The pump feeds one bed at a time. The radio of Valve_Bay2 drops out now and then, so each command must be confirmed. -->
  <actuators>
    <resource id="Beds" items="Valve_Bay1 Valve_Bay2 Valve_Bay3" master="Pump" masterdelay="10 seconds"/>
    <actuator item="Valve_Bay2" confirm="30 seconds"/>
  </actuators>

  <atomset>
    <atom><id>VeryHot</id><sources><group>AirTemperature</group></sources><when>value > 30 °C</when></atom>
    <atom><id>FanOn</id><sources><group>Fans</group></sources><when>value = ON</when></atom>
    <atom><id>Dry</id><sources><group>BedProbes</group></sources><when>value lt 22 %</when></atom>
  </atomset>

  <ceset>
    <!-- A state with hysteresis: on above 28 °C, and off only below 25.5 °C or when the bay's sensors pass their maxage. -->
    <ce>
      <id>TooHot</id>
      <groupby>zone</groupby>
      <state on="Air > 28 °C" off="Air lt 25.5 °C" for="3 minutes"/>
      <action item="Fan_${zone}" command="ON" cleared="OFF" minon="10 minutes"/>
    </ce>

    <!-- The second stage: the fan runs, and one or more readings after it are still very hot. -->
    <ce>
      <id>FanNotEnough</id>
      <query>
        EVENT SEQ(FanOn f, VeryHot first, VeryHot+ still[])
        WITHIN 10 minutes
        GROUP BY zone
        HAVING CONF(*) > 0.7
      </query>
      <action item="WetPad_${zone}" command="ON" cleared="OFF" maxon="15 minutes" cooldown="5 minutes"/>
    </ce>

    <!-- One dry probe may be badly seated, so wait for a second. -->
    <ce>
      <id>DryBed</id>
      <groupby>zone</groupby>
      <otherattrs><attr>driest</attr></otherattrs>
      <eventset>
        <event>
          <evn>Dry</evn>
          <usestrategy>cumulative</usestrategy>
          <timewindow>15 minutes</timewindow>
          <atleast distinct="source">2</atleast>
        </event>
      </eventset>
      <constructorfunction>
        <cfunc><attr>area</attr><func>areacircle(Dry.r)</func></cfunc>
        <cfunc><attr>driest</attr><func>min(Dry.value)</func></cfunc>
      </constructorfunction>
      <action item="Valve_${zone}" command="ON" cleared="OFF" maxon="10 minutes" cooldown="20 minutes"/>
    </ce>

    <!-- A hierarchy: both members are complex events, and the confidence comes from all their readings. -->
    <ce>
      <id>CropStress</id>
      <groupby>zone</groupby>
      <eventset>
        <event><evn>FanNotEnough</evn><timewindow>30 minutes</timewindow><lengthwindow>1</lengthwindow></event>
        <event><evn>DryBed</evn><timewindow>30 minutes</timewindow><lengthwindow>1</lengthwindow></event>
      </eventset>
      <action item="Alarm" command="ON" cleared="OFF" maxon="10 minutes"/>
    </ce>
  </ceset>
</cepl>
