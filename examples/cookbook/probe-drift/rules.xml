<!-- Sensor health: flags a soil probe that has stood apart from the others in its bed for two hours. -->
<cepl>
  <sensors>
    <sensor id="Soil1" zone="Bed1" group="SoilProbes" unit="%" maxage="90 minutes"/>
    <sensor id="Soil2" zone="Bed1" group="SoilProbes" unit="%" maxage="90 minutes"/>
    <sensor id="Soil3" zone="Bed1" group="SoilProbes" unit="%" maxage="90 minutes"/>
  </sensors>
  <values>
    <!-- It takes three probes in a bed for the median to tell which one is wrong. -->
    <value id="Typical" groupby="zone">median(SoilProbes[])</value>
    <value id="Apart" groupby="source">abs(SoilProbes - Typical)</value>
  </values>
  <ceset>
    <ce>
      <id>Drifting</id>
      <groupby>source</groupby>
      <state on="Apart > 8 %" off="Apart lt 4 %" for="2 hours"/>
      <action item="${source}_Drifting" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
