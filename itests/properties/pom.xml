<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-itests</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>trellis-properties</artifactId>
  <name>Trellis property tests</name>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.language</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
