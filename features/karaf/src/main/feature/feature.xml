<?xml version="1.0" encoding="UTF-8"?>
<features name="org.openhab.automation.trellis-${project.version}" xmlns="http://karaf.apache.org/xmlns/features/v1.4.0">
  <!-- openHAB uninstalls every feature named openhab-automation-* that is not on its own list of add-ons. -->
  <feature name="trellis" description="Trellis" version="${project.version}">
    <feature>openhab-runtime-base</feature>
    <bundle start-level="80">mvn:${project.groupId}/org.openhab.automation.trellis/${project.version}</bundle>
  </feature>
</features>
