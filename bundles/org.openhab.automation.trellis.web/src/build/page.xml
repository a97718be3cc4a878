<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps that build the page. Each is skipped when its result is up to date. -->
<project name="page" basedir="../..">
  <condition property="npm.name" value="npm.cmd" else="npm"><os family="windows"/></condition>

  <uptodate property="page.installed" srcfile="package-lock.json" targetfile="node_modules/.package-lock.json"/>
  <uptodate property="page.built" targetfile="target/page/templates.json">
    <srcfiles dir="." includes="package-lock.json src/build/** src/main/page/**"/>
    <srcfiles dir="../.." includes="examples/cookbook/*/rules.xml docs/*.md docs/images/*.svg"/>
  </uptodate>

  <macrodef name="node">
    <attribute name="line"/>
    <sequential>
      <exec executable="${node.command}" failonerror="true"><arg line="@{line}"/></exec>
    </sequential>
  </macrodef>

  <!-- The machine's Node suits if it is 20 or later and has npm. -Dnode.installed=false passes it over. -->
  <target name="find-node">
    <exec executable="${npm.name}" outputproperty="versions" failifexecutionfails="false"><arg value="version"/></exec>
    <condition property="node.installed" else="false">
      <matches string="${versions}" pattern="\bnode: '([2-9]\d|\d{3})\."/>
    </condition>
    <condition property="node.file" value="win32_x64/node.exe"><os family="windows"/></condition>
    <condition property="node.file" value="mac-arm64/node"><os family="mac" arch="aarch64"/></condition>
    <condition property="node.file" value="mac/node"><os family="mac"/></condition>
    <condition property="node.file" value="linux-arm64/node" else="linux/node"><os arch="aarch64"/></condition>
    <basename property="node.name" file="${node.file}"/>
    <condition property="node.command" value="node" else="${basedir}/target/node/${node.name}">
      <istrue value="${node.installed}"/>
    </condition>
    <echoproperties destfile="target/node.properties" regex="^node\."/>
  </target>

  <target name="place-node" unless="${node.installed}">
    <copy file="target/driver/${node.file}" todir="target/node"/>
    <chmod file="target/node/node" perm="+x"/>
  </target>

  <target name="install" unless="page.installed" xmlns:if="ant:if" xmlns:unless="ant:unless">
    <property name="install" value="ci --prefer-offline --loglevel=error"/>
    <exec executable="${npm.name}" failonerror="true" if:true="${node.installed}"><arg line="${install}"/></exec>
    <node line="target/node/node_modules/npm/bin/npm-cli.js ${install}" unless:true="${node.installed}"/>
  </target>

  <!-- Node 20 does not run TypeScript, so the build script is compiled first. -->
  <target name="build" depends="install" unless="page.built">
    <node line="node_modules/esbuild/bin/esbuild src/build/bundle.ts --bundle --platform=node --format=esm
        --packages=external --log-level=warning --outfile=target/bundle.mjs"/>
    <node line="target/bundle.mjs"/>
  </target>

  <target name="test" depends="install">
    <node line="node_modules/esbuild/bin/esbuild src/test/page/*.test.ts --bundle --platform=node --format=esm
        --packages=external --log-level=warning --outdir=target/page-tests --out-extension:.js=.mjs"/>
    <pathconvert property="tests" pathsep="' '"><fileset dir="target/page-tests"/></pathconvert>
    <node line="--test --test-reporter=dot '${tests}'"/>
  </target>

  <target name="check" depends="install">
    <node line="node_modules/typescript/bin/tsc"/>
    <node line="node_modules/@biomejs/biome/bin/biome ci --error-on-warnings"/>
  </target>

  <target name="format" depends="install">
    <node line="node_modules/@biomejs/biome/bin/biome check --write"/>
  </target>
</project>
