<!-- Crop stage: counts degree days above 10 °C from 1 March, and says when there are 250. -->
<cepl>
  <sensors><sensor id="Field_Temp" unit="°C" min="-40" max="60" maxage="2 days"/></sensors>
  <values>
    <value id="Warmth">max(Field_Temp - 10 °C, 0)</value>
    <value id="DegreeDays" item="Degree_Days">floor(integral(Warmth[since 03-01]) / (1 K * 1 day))</value>
  </values>
  <ceset>
    <ce>
      <id>StageReached</id>
      <state on="DegreeDays >= 250"/>
      <action item="Scouting_Due" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
