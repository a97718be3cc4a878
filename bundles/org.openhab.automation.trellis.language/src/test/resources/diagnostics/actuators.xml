<cepl>
  <actuators>
    <actuator confirm="30 seconds"/>
    <actuator item="Roof" tolerance="-1" repeat="0"/>
    <actuator item="Roof"/>
    <resource id="None" items="A B" capacity="0"/>
    <resource id="Empty" masterdelay="5 s"/>
    <resource id="Own" items="C Pump" master="Pump"/>
    <resource id="East" items="Valve West_Pump" master="East_Pump"/>
    <resource id="West" items="Valve East_Pump" master="West_Pump"/>
    <resource id="Feed" items="Drip" master="Dosing"/>
    <resource id="Water" items="Drip" master="Well"/>
    <resource id="Fuse" items="Dosing Well"/>
  </actuators>
  <atomset><atom><id>Hot</id><sources><src>Temp</src></sources><when>value > 30</when></atom></atomset>
  <ceset>
    <ce><id>E0</id><query>EVENT SEQ(Hot h)</query><action item="Roof" set="Temp * 2"/></ce>
    <ce><id>E1</id><query>EVENT SEQ(Hot h)</query><action item="A" command="ON"/></ce>
    <ce><id>E2</id><state from="Hot"/><action item="Fan" command="ON" step="5" priority="high"/></ce>
    <ce><id>E3</id><state from="Hot"/><action item="Vent" set="Temp" step="0" maxon="${Run} minuts"/></ce>
  </ceset>
</cepl>
