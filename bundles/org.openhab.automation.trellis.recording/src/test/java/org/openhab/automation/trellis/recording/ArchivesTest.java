package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Workbooks, tracks and other packed or XML files. */
class ArchivesTest {
    static final String GPX = """
            <?xml version="1.0" encoding="UTF-8"?>
            <gpx xmlns="http://www.topografix.com/GPX/1/1"><metadata><name>Day</name><time>2026-05-02T00:00:00Z</time></metadata>
            <wpt lat="52" lon="5"><name>Gate</name></wpt>
            <trk><name>Temp</name><trkseg>
            <trkpt lat="52.2" lon="5.1"><ele>3.5</ele><time>2026-05-01T10:00:00Z</time><name>1</name></trkpt>
            <trkpt lon="5.2" lat="52.3"><time>2026-05-01T10:01:00</time></trkpt>
            </trkseg></trk></gpx>
            """;
    static final String KML = """
            <kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Document><name>Day</name>
            <Placemark><name>Temp</name><gx:Track><when>2026-05-01T10:00:00Z</when><gx:coord>5.1 52.2 3.5</gx:coord></gx:Track></Placemark>
            <Placemark><name>Gate</name><Point><coordinates>5,52</coordinates></Point></Placemark>
            <Placemark><name><![CDATA[Temp]]></name><TimeStamp><when>2026-05-01T10:01:00Z</when></TimeStamp>
            <Point><coordinates> 5.2,52.3 </coordinates></Point></Placemark>
            </Document></kml>
            """;
    /** Styles 1 to 3 are a date, a time of day and a percentage. */
    static final String ROWS = """
            <row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" t="inlineStr"><is><t>Time</t></is></c><c r="D1" t="s"><v>1</v></c>
            <c r="E1" t="s"><v>2</v></c></row>
            <row r="3"><c r="A3" s="1"><v>46095</v></c><c r="B3" s="2"><v>0.5833333333</v></c><c r="D3"><f>9/2</f><v>4.5</v></c>
            <c r="E3" s="3"><v>0.85</v></c></row>
            <row r="4"><c r="A4" s="1"><v>46096</v></c><c r="B4" s="2"><v>0</v></c><c r="D4" t="e"><v>#DIV/0!</v></c></row>
            """;

    @ParameterizedTest
    @ValueSource(strings = {GPX, KML})
    void aTrackGoesByItsNameOrItsFiles(String text) throws IOException {
        assertThat(Sample.of(text, ReadOptions.in(Sample.AMSTERDAM), "Temp").lines())
                .containsExactly("2026-05-01T10:00:00Z Temp 52.2,5.1,3.5", "2026-05-01T10:01:00Z Temp 52.3,5.2");
        Input packed =
                Input.of("tracks/Quad.kmz", new ByteArrayInputStream(zip(Map.of("doc.kml", text, "icon.png", "?"))));
        assertThat(Sample.of(List.of(packed), Sample.needs("Quad"), Sample.utc())
                        .readings())
                .hasSize(2);
    }

    @Test
    void anEntityIsNotResolved() {
        String text = "<!DOCTYPE gpx [<!ENTITY e 'Temp'>]>\n<gpx><trk><name>&e;</name></trk></gpx>";
        assertThatThrownBy(() -> Sample.of(text, "Temp")).hasMessageContainingAll("the XML is broken", "line 2");
    }

    @Test
    void aWorkbookIsReadFromItsSheetWithTimes() throws IOException {
        Sample sample = read(workbook(ROWS), Sample.utc());
        assertThat(sample.lines()).containsExactly("2026-03-14T14:00:00Z Temp 4.5 °C", "2026-03-14T14:00:00Z Rh 85 %");
        assertThat(sample.report()).contains("only 'Data' was read; --sheet", "in:4: dropped");
        assertThatThrownBy(() -> read(workbook(ROWS), Sample.utc().sheet("Dta")))
                .hasMessageContaining("'About', 'Data'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"<c r=\"ZZZZZZ1\"><v>1</v></c>", "<c t=\"s\"><v>999999999</v></c>", "<c t=\"?\"/>", "<c>"})
    void aDamagedWorkbookIsRefused(String cell) {
        assertThatThrownBy(() -> read(workbook(ROWS + "<row>" + cell + "</row>"), Sample.utc()))
                .hasMessageContaining("the workbook is damaged");
    }

    @Test
    void anArchiveMustHoldOneRecording() throws IOException {
        String text = "time,Temp\n2026-06-13,1";
        assertThat(read(zip(Map.of("a.csv", text)), Sample.utc()).values()).containsExactly("1");
        assertThatThrownBy(() -> read(zip(Map.of("a.csv", text, "b.csv", text)), Sample.utc()))
                .hasMessageContainingAll("2 files", "Unpack");
    }

    @Test
    void whatUnpacksPastTheLimitsIsRefused() throws IOException {
        String filler = "time,Temp\n" + ("2026-06-13," + " ".repeat(1 << 16) + "\n").repeat(600);
        for (byte[] packed : List.of(zip(Map.of("a.csv", filler)), Sample.gzip(filler))) {
            assertThatThrownBy(() -> read(packed, Sample.utc())).hasMessageContaining("200 times its size");
        }
        assertThatThrownBy(() -> read(workbook(ROWS.repeat(100)), Sample.utc().limits(new Limits(20_000, 9, 9))))
                .hasMessageContaining("20,000 bytes");
    }

    static byte[] workbook(String rows) throws IOException {
        String type = "application/vnd.openxmlformats-officedocument.spreadsheetml.";
        return zip(Map.of(
                "[Content_Types].xml",
                """
                <Types><Override PartName="/xl/styles.xml" ContentType="%sstyles+xml"/>
                <Override PartName="/xl/texts.xml" ContentType="%1$ssharedStrings+xml"/></Types>""".formatted(type),
                "xl/workbook.xml",
                """
                <workbook xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships"><sheets>
                <sheet name="About" r:id="a"/><sheet name="Data" r:id="b"/></sheets></workbook>""",
                "xl/_rels/workbook.xml.rels",
                "<Relationships><Relationship Id='a' Target='a.xml'/><Relationship Id='b' Target='b.xml'/></Relationships>",
                "xl/styles.xml",
                """
                <styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/></numFmts>
                <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="20"/><xf numFmtId="9"/></cellXfs></styleSheet>""",
                "xl/texts.xml",
                "<sst><si><t>Date</t></si><si><t>Temp (°C)</t></si><si><t>Rh</t></si></sst>",
                "xl/a.xml",
                "<worksheet><sheetData/></worksheet>",
                "xl/b.xml",
                "<worksheet><sheetData>" + rows + "</sheetData></worksheet>"));
    }

    static byte[] zip(Map<String, String> files) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : new TreeMap<>(files).entrySet()) {
                ZipEntry entry = new ZipEntry(file.getKey());
                entry.setTime(0);
                zip.putNextEntry(entry);
                zip.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static Sample read(byte[] bytes, ReadOptions options) throws IOException {
        return Sample.of(List.of(Sample.input(bytes)), Sample.needs("Temp", "Rh"), options);
    }
}
