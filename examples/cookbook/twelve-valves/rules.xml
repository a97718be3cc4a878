<!-- Twelve valves on one pump: waters each dry bed for ten minutes, three at a time, and runs the pump only for an open valve. -->
<cepl>
  <sensors>
    <sensor id="Bed01_Soil" zone="Bed01" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed02_Soil" zone="Bed02" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed03_Soil" zone="Bed03" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed04_Soil" zone="Bed04" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed05_Soil" zone="Bed05" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed06_Soil" zone="Bed06" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed07_Soil" zone="Bed07" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed08_Soil" zone="Bed08" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed09_Soil" zone="Bed09" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed10_Soil" zone="Bed10" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed11_Soil" zone="Bed11" group="Probes" unit="%" maxage="2 hours"/>
    <sensor id="Bed12_Soil" zone="Bed12" group="Probes" unit="%" maxage="2 hours"/>
  </sensors>
  <actuators>
    <!-- With an openHAB Group of the valves, write group="Valves" in place of items. -->
    <resource id="Main" capacity="3" master="Pump" masterdelay="5 seconds"
              items="Bed01_Valve Bed02_Valve Bed03_Valve Bed04_Valve Bed05_Valve Bed06_Valve
                     Bed07_Valve Bed08_Valve Bed09_Valve Bed10_Valve Bed11_Valve Bed12_Valve"/>
  </actuators>
  <ceset>
    <ce>
      <id>Thirsty</id>
      <groupby>zone</groupby>
      <state on="avg(Probes[]) lt 20 %" off="avg(Probes[]) > 25 %"/>
      <action item="${zone}_Valve" command="ON" cleared="OFF" maxon="10 minutes" cooldown="2 hours"/>
    </ce>
  </ceset>
</cepl>
