<?xml version="1.0" encoding="UTF-8"?>
<addon:addon id="trellis" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
  xmlns:addon="https://openhab.org/schemas/addon/v1.0.0"
  xsi:schemaLocation="https://openhab.org/schemas/addon/v1.0.0 https://openhab.org/schemas/addon-1.0.0.xsd">

  <type>automation</type>
  <name>Trellis</name>
  <description>Finds patterns in time and space among uncertain sensor readings, and drives actuators safely.</description>
  <connection>none</connection>
  <service-id>org.openhab.trellis</service-id>
  <config-description>
    <parameter name="historyDays" type="integer" min="1" max="999999">
      <label>Days of History</label>
      <default>90</default>
    </parameter>
    <parameter name="historyMegabytes" type="integer" min="1" max="999999">
      <label>Megabytes of History</label>
      <default>100</default>
    </parameter>
  </config-description>
</addon:addon>
