<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-bundles</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>org.openhab.automation.trellis.runtime</artifactId>
  <name>Trellis runtime</name>

  <properties>
    <!-- Most other modules wait for these tests, so they get both cores. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.language</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
