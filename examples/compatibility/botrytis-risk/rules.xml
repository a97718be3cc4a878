<!-- Botrytis: dries the air in bursts once it has been humid and mild for eight hours without a break. -->
<cepl>
  <sensors>
    <sensor id="Tair" unit="°C" min="-20" max="60"/>
    <sensor id="Rhair" unit="%" min="1" max="105"/>
  </sensors>
  <atomset>
    <atom><id>Humid</id><sources><src>Rhair</src></sources><when>value >= 85 %</when></atom>
    <atom><id>Mild</id><sources><src>Tair</src></sources><when>value >= 13 °C and value le 24 °C</when></atom>
    <atom><id>Lost</id><sources><src>Tair</src><src>Rhair</src></sources><silent>30 minutes</silent></atom>
  </atomset>
  <ceset>
    <ce>
      <id>BotrytisRisk</id>
      <state from="Humid" until="!Humid !Mild Lost" for="8 hours"/>
      <action item="Dehumidifier" command="ON" cleared="OFF" maxon="1 hour" cooldown="1 hour"/>
    </ce>
  </ceset>
</cepl>
