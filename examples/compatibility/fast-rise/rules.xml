<!-- Heat: runs the fan when the temperature climbs 3 °C within ten minutes, before it gets too hot. -->
<cepl>
  <sensors><sensor id="House_Temp" unit="°C" maxstep="10" confidence="0.9"/></sensors>
  <atomset>
    <atom><id>Air</id><sources><src>House_Temp</src></sources></atom>
    <atom><id>Warm</id><sources><src>House_Temp</src></sources><when>value > 24 °C</when></atom>
  </atomset>
  <ceset>
    <ce>
      <id>FastRise</id>
      <query>EVENT SEQ(Air before, Warm now) WHERE now.value - before.value >= 3 °C WITHIN 10 minutes</query>
      <action item="House_Fan" command="ON" cleared="OFF" minconfidence="0.85" maxon="15 minutes" cooldown="5 minutes"/>
    </ce>
  </ceset>
</cepl>
