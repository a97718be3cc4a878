<cepl>
  <sensors>
    <sensor id="Air" maxage="1 hour"/>
    <sensor id="Damp" unit="%"/>
    <sensor id="Wanted" unit="°C" tag="Setpoint"/>
    <sensor id="P1" group="Probes" zone="A"/>
  </sensors>
  <values>
    <value id="Setpoint">Set_Day</value>
    <value id="Mean" groupby="zone" item="Shown">avg(Probes[])</value>
    <value id="Whole">Probes + Setpiont</value><value id="Loop" item="Total">Total + 1</value>
  </values>
  <ceset>
    <ce><id>Sound</id><state on="Air lt Setpoint and Air lt Wanted"/><action item="Heater" command="ON" cleared="OFF"/></ce>
    <ce><id>Humid</id><state on="Air > 5 and Damp > 85 %"/><action item="Fan" command="ON" cleared="OFF"/></ce>
    <ce><id>Windy</id><state on="Wind > 12"/><action item="Screen" command="ON" cleared="OFF"/></ce>
    <ce><id>Never</id><state on="Air > 30 and Air lt 20"/></ce>
    <ce><id>Same</id><state on="Air > 30" off="Air > 30"/></ce>
    <ce><id>Both</id><state on="Air > 5 and Gust > 12"/><action item="Door" command="ON" cleared="OFF"/></ce>
    <ce><id>Dry</id><state on="vpd(Air, Moisture) > Limit"/><action item="Fog" command="ON" cleared="OFF"/></ce>
    <ce><id>Short</id><state on="sum(Rain[1 day]) lt Needed"/><action item="Drip" command="ON" cleared="OFF"/></ce>
    <ce><id>Airing</id><state on="Air > 20"/><action item="Roof" set="ramp(Damp, 70, 90, 0, Widest)" cleared="0"/></ce>
    <ce><id>Gale</id><query>EVENT SEQ(Windy w) WITHIN 1 s</query></ce><ce><id>Shut</id><state on="Gale"/></ce>
  </ceset>
</cepl>
