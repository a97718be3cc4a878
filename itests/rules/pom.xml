<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-itests</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>trellis-itests-rules</artifactId>
  <name>Trellis rules, from XML to events</name>

  <properties>
    <!-- The limits promise that no rule or stream needs more heap than this. -->
    <trellis.testHeap>256m</trellis.testHeap>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.language</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
