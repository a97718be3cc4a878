<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-bundles</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>org.openhab.automation.trellis.recording</artifactId>
  <name>Trellis recording</name>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.language</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>de.siegmar</groupId>
      <artifactId>fastcsv</artifactId>
      <version>4.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.dhatim</groupId>
      <artifactId>fastexcel-reader</artifactId>
      <version>0.20.2</version>
      <exclusions>
        <!-- Only formats other than zip need it. -->
        <exclusion>
          <groupId>commons-codec</groupId>
          <artifactId>commons-codec</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- fastexcel's XML parser, in the last version that runs on the Stax2 API of openHAB 4.3. -->
    <dependency>
      <groupId>com.fasterxml</groupId>
      <artifactId>aalto-xml</artifactId>
      <version>1.3.3</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            -exportcontents: ${project.artifactId}, ${project.artifactId}.learn
            Import-Package: !org.jspecify.*, *
            -noimportjava: true
            # fastexcel is no bundle, so this one holds it.
            -conditionalpackage: org.dhatim.*
          ]]></bnd>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
