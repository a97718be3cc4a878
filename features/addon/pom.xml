<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-features</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>org.openhab.automation.trellis</artifactId>
  <name>Trellis add-on</name>
  <description>The one JAR for openHAB's addons folder: Trellis and the libraries that openHAB lacks.</description>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.openhab</artifactId>
      <version>${project.version}</version>
      <optional>true</optional>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${trellis.root}</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <plugins>
      <!-- A class that has left a bundle must leave the add-on too. -->
      <plugin>
        <artifactId>maven-clean-plugin</artifactId>
        <executions>
          <execution>
            <phase>initialize</phase>
            <goals>
              <goal>clean</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <configuration>
          <includeScope>runtime</includeScope>
          <!-- openHAB provides these. -->
          <excludeGroupIds>com.fasterxml.jackson,com.fasterxml.woodstox,org.codehaus.woodstox,org.slf4j</excludeGroupIds>
        </configuration>
        <executions>
          <execution>
            <id>contents</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}</outputDirectory>
              <excludes>META-INF/MANIFEST.MF,META-INF/maven/**,META-INF/services/**,META-INF/versions/**,META-INF/LICENSE*,META-INF/NOTICE*,module-info.class,**/trellis/web/loopback/**</excludes>
            </configuration>
          </execution>
          <execution>
            <id>licences</id>
            <phase>prepare-package</phase>
            <goals>
              <goal>unpack-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.outputDirectory}/META-INF/licenses</outputDirectory>
              <markersDirectory>${project.build.directory}/licence-markers</markersDirectory>
              <includes>META-INF/LICENSE*,META-INF/NOTICE*</includes>
              <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>biz.aQute.bnd</groupId>
        <artifactId>bnd-maven-plugin</artifactId>
        <configuration>
          <bnd><![CDATA[
            Bundle-Name: Trellis
            Bundle-License: EPL-2.0
            -exportcontents: org.openhab.automation.trellis.openhab;-noimport:=true
            Import-Package: \
              !org.jspecify.*, !jakarta.inject, !org.apiguardian.*, \
              !org.apache.commons.codec.*, !org.tukaani.*, !org.brotli.*, !com.github.luben.*, !org.objectweb.*, !sun.*, \
              org.openhab.core.*;version="[4.3,6)", \
              com.fasterxml.jackson.*;version="[2.17,3)", \
              com.ctc.wstx.*;version="[6.5,8)", \
              org.codehaus.stax2.*;version="[4.2,5)", \
              org.slf4j.*;version="[1.7,3)", \
              org.osgi.framework;version="[1.10,2)", \
              javax.servlet.*;version="[3.1,5)", \
              javax.ws.rs.*;version="[2.1,3)", \
              javax.annotation.security;version="[1.3,2)", \
              *
            -noimportjava: true
            # The component descriptions are those of the openHAB bundle.
            -dsannotations: !*
            -bundleannotations: !*
            Service-Component: OSGI-INF/*.xml
            Require-Capability: osgi.extender;filter:="(&(osgi.extender=osgi.component)(version>=1.4)(!(version>=2)))"
          ]]></bnd>
        </configuration>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>bnd-process</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestFile>${project.build.outputDirectory}/META-INF/MANIFEST.MF</manifestFile>
          </archive>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
