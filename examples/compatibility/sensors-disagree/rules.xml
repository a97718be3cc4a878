<!-- Sensor health: flags two thermometers in one place that have been far apart for half an hour. -->
<cepl>
  <sensors>
    <sensor id="Main_Temp" unit="°C"/>
    <sensor id="Spare_Temp" unit="°C"/>
  </sensors>
  <atomset>
    <atom><id>Main</id><sources><src>Main_Temp</src></sources></atom>
    <atom><id>Spare</id><sources><src>Spare_Temp</src></sources></atom>
    <atom><id>Apart</id><sources><evn>Gap</evn></sources><when>value > 3 °C</when></atom>
    <atom><id>Together</id><sources><evn>Gap</evn></sources><when>value lt 1.5 °C</when></atom>
    <atom><id>Lost</id><sources><src>Main_Temp</src><src>Spare_Temp</src></sources><silent>30 minutes</silent></atom>
  </atomset>
  <ceset>
    <!-- Each reading is used once, so a new one is never compared with an old one. -->
    <ce>
      <id>Gap</id>
      <eventset>
        <event><evn>Main</evn><timewindow>10 minutes</timewindow></event>
        <event><evn>Spare</evn><timewindow>10 minutes</timewindow></event>
      </eventset>
      <constructorfunction>
        <cfunc><attr>value</attr><func>abs(Main.value - Spare.value)</func></cfunc>
      </constructorfunction>
    </ce>
    <ce>
      <id>Disagree</id>
      <state from="Apart" until="Together Lost" for="30 minutes"/>
      <action item="Temp_Doubtful" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
