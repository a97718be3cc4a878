<!-- Sensor health: flags a thermometer that repeats one value for an hour, or that stops reporting. -->
<cepl>
  <sensors>
    <sensor id="East_Temp" group="Thermometers"/>
    <sensor id="West_Temp" group="Thermometers"/>
  </sensors>
  <atomset>
    <atom><id>Same</id><sources><group>Thermometers</group></sources><when>not changed</when></atom>
    <atom><id>Moved</id><sources><group>Thermometers</group></sources><when>changed</when></atom>
    <atom><id>Quiet</id><sources><group>Thermometers</group></sources><silent>45 minutes</silent></atom>
  </atomset>
  <ceset>
    <ce>
      <id>Stuck</id>
      <groupby>source</groupby>
      <state from="Same" until="Moved Quiet" for="1 hour"/>
      <action item="${source}_Stuck" command="ON" cleared="OFF"/>
    </ce>
    <ce>
      <id>Dead</id>
      <groupby>source</groupby>
      <state from="Quiet" until="Same Moved"/>
    </ce>
  </ceset>
</cepl>
