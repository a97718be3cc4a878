<!-- Cooling: starts the fan when it is too warm, and the wet pad if ten minutes of fan were not enough. -->
<cepl>
  <sensors><sensor id="House_Temp" unit="°C" min="-20" max="60"/></sensors>
  <atomset>
    <atom><id>Hot</id><sources><src>House_Temp</src></sources><when>value > 27 °C</when></atom>
    <atom><id>Eased</id><sources><src>House_Temp</src></sources><when>value lt 26 °C</when></atom>
    <atom><id>Cool</id><sources><src>House_Temp</src></sources><when>value lt 25 °C</when></atom>
    <atom><id>Lost</id><sources><src>House_Temp</src></sources><silent>15 minutes</silent></atom>
  </atomset>
  <ceset>
    <ce>
      <id>NeedsFan</id>
      <state from="Hot" until="Cool Lost"/>
      <action item="House_Fan" command="ON" cleared="OFF" minon="10 minutes" override="30 minutes"/>
    </ce>
    <!-- Whatever ends NeedsFan ends this too, so the rules never leave the pad running without the fan. -->
    <ce>
      <id>NeedsPad</id>
      <state from="Hot" until="Eased Lost" for="10 minutes"/>
      <action item="House_Pad" command="ON" cleared="OFF" cooldown="5 minutes"/>
    </ce>
  </ceset>
</cepl>
