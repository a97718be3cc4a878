<!-- Alarm: sounds a siren in a hot house until someone acknowledges it, and calls for help after a quarter of an hour. -->
<cepl>
  <sensors><sensor id="House_Temp" unit="°C" maxage="30 minutes"/></sensors>
  <atomset>
    <atom><id>Acknowledged</id><sources><src>Alarm_Button</src></sources><when>value = ON</when></atom>
  </atomset>
  <ceset>
    <!-- A dead thermometer is an alarm too. -->
    <ce><id>Overheated</id><state on="House_Temp > 35 °C" off="House_Temp lt 32 °C" for="5 minutes" lost="raise"/></ce>
    <ce>
      <id>Unanswered</id>
      <state on="Overheated and count(Acknowledged[since Overheated]) = 0"/>
      <action item="Siren" command="ON" cleared="OFF"/>
    </ce>
    <ce>
      <id>Escalated</id>
      <state on="Unanswered" for="15 minutes"/>
      <action item="Call_Manager" command="ON" cleared="OFF"/>
    </ce>
  </ceset>
</cepl>
