<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-itests</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>trellis-itests-architecture</artifactId>
  <name>Trellis architecture and compatibility</name>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.openhab</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>trellis-cli</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>trellis-demo</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>trellis-openhab-api</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.osgi</groupId>
      <artifactId>osgi.core</artifactId>
      <version>8.0.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
