<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.openhab.automation.trellis</groupId>
    <artifactId>trellis-bundles</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>org.openhab.automation.trellis.web</artifactId>
  <name>Trellis web</name>

  <properties>
    <!-- A machine with no suitable Node gets the one in Playwright's driver bundle, so these two change together. -->
    <playwright.version>1.64.0</playwright.version>
    <node.version>v24.22.1</node.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.openhab.automation.trellis</groupId>
      <artifactId>org.openhab.automation.trellis.recording</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>target/page</directory>
        <targetPath>org/openhab/automation/trellis/web/page</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>find-node</id>
            <phase>validate</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <exportAntProperties>true</exportAntProperties>
              <target>
                <ant antfile="src/build/page.xml" target="find-node"/>
                <property file="target/node.properties"/>
              </target>
            </configuration>
          </execution>
          <execution>
            <id>place-node</id>
            <phase>initialize</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target><ant antfile="src/build/page.xml" target="place-node"/></target>
            </configuration>
          </execution>
          <execution>
            <id>build-page</id>
            <phase>generate-resources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target><ant antfile="src/build/page.xml" target="build"/></target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The next two run only on a machine with no suitable Node. This one fetches it. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>fetch-node</id>
            <phase>validate</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <skip>${node.installed}</skip>
              <artifactItems>
                <artifactItem>
                  <groupId>com.microsoft.playwright</groupId>
                  <artifactId>driver-bundle</artifactId>
                  <version>${playwright.version}</version>
                  <includes>driver/${node.file}</includes>
                </artifactItem>
              </artifactItems>
              <outputDirectory>target</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- This one finds the fetched Node in place, and adds npm. -->
      <plugin>
        <groupId>com.github.eirslett</groupId>
        <artifactId>frontend-maven-plugin</artifactId>
        <version>1.15.4</version>
        <executions>
          <execution>
            <id>install-npm</id>
            <phase>initialize</phase>
            <goals>
              <goal>install-node-and-npm</goal>
            </goals>
            <configuration>
              <skip>${node.installed}</skip>
              <installDirectory>target</installDirectory>
              <nodeVersion>${node.version}</nodeVersion>
              <npmVersion>11.19.1</npmVersion>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>check-page</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <ant antfile="src/build/page.xml" target="check"/>
                    <ant antfile="src/build/page.xml" target="test"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>format-page</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>format-page</id>
                <phase>generate-resources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target><ant antfile="src/build/page.xml" target="format"/></target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
