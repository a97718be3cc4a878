package org.openhab.automation.trellis.recording;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Workbooks with readings on several sheets. */
class SheetsTest {
    private static final String NORTH = "House 1|time,Air|2026-05-01 10:00,1|2026-05-01 12:00,2";
    private static final String SOUTH = "House 2|time,Air|2026-05-01 11:07,3|2026-05-01 13:07,4";
    private static final String SETTINGS = "Serial,17|Ports,6|Interval,60|";

    @Test
    void numberedSheetsContinueOneAnotherThoughTheirColumnsChange() throws IOException {
        Sample sample = read(
                Sample.utc(),
                "Port 1 Air",
                "Setup 1|box,Port 1|Timestamp,°C Air|2026-05-01 10:00,1|2026-05-01 11:00,2",
                "(Counts 1)|box,Port 1|Timestamp,°C Air|2026-05-01 10:00,7001|2026-05-01 11:00,7002",
                "Setup 2|box,Port 2,Port 1|Timestamp,°C Air,°C Air|2026-05-01 11:30,9,3|2026-05-01 12:00,9,NaN",
                "(Counts 2)|box,Port 2,Port 1|Timestamp,°C Air,°C Air|2026-05-01 11:30,7009,7003",
                "About|Model,Box");
        assertThat(sample.values()).containsExactly("1 °C", "2 °C", "3 °C");
        assertThat(sample.report())
                .contains("were read: 'Setup 1', 'Setup 2';", "in['Setup 2']:4: dropped")
                .doesNotContain("warning");
    }

    @Test
    void aColumnHasOneNameOnAllSheets() throws IOException {
        Input input = workbook(
                "Setup 1|box,Port 1|Timestamp,°C Air|2026-05-01 10:00,1",
                "Setup 2|box,Port 2,Port 1|Timestamp,°C Air,°C Air|2026-05-01 11:30,9,3");
        assertThat(Inspection.of(List.of(input), Sample.utc()).sources())
                .extracting(source -> source.name() + ": " + source.count())
                .containsExactlyInAnyOrder("Port 1 Air: 2", "Port 2 Air: 1");
    }

    @Test
    void sheetsWithTheSameHeadingsContinueOneAnother() throws IOException {
        Sample sample = read(
                Sample.utc(),
                "Air",
                "June|time,Air|2026-06-01,3|2026-06-02,4|1970-01-01,0",
                "May|time,Air|2026-05-01,1|2026-05-02,2",
                "Sprays|time,Agent|2026-07-01,soap");
        assertThat(sample.values()).containsExactly("0", "1", "2", "3", "4");
        assertThat(sample.report()).contains("warning: the rows of 'Sprays' have times too");
    }

    @Test
    void sheetsOfOnePeriodAreNotMixed() throws IOException {
        Sample sample = read(Sample.utc(), "Air", NORTH, SOUTH);
        assertThat(sample.values()).containsExactly("1", "2");
        assertThat(sample.report()).contains("warning: the rows of 'House 2' have times too", "--sheet");
    }

    @Test
    void aSheetOfSettingsGivesTheZoneAndNoReadings() throws IOException {
        String settings =
                "Box|Place,Name,North|x,Logger Time,2026-05-01 13:00|x,Time Zone,UTC-8|x,Satellites,4|x,Fix,1";
        for (ReadOptions options : List.of(Sample.utc(), Sample.utc().sheet("House 1"))) {
            Sample sample = read(
                    options, "Air", settings, "Log|x,Resets,6|x,Fix,1|x,Errors,0|x,Updated,2026-05-01 09:00", NORTH);
            assertThat(sample.times()).containsExactly("2026-05-01T18:00:00Z", "2026-05-01T20:00:00Z");
            assertThat(sample.report()).contains("-08:00, as the file says").doesNotContain("warning");
        }
    }

    @Test
    void theUserMayNameSheets() throws IOException {
        assertThat(read(Sample.utc().sheet("House 2"), "Air", NORTH, SOUTH).values())
                .containsExactly("3", "4");
        assertThat(read(Sample.utc().sheet("House 1, House 2"), "Air", NORTH, SOUTH)
                        .values())
                .containsExactly("1", "3", "2", "4");
    }

    @Test
    void aSheetThatLacksANamedColumnIsLeftOutWhereverItStands() throws IOException {
        leavesOutASheetBeside(
                "Sheet1|time,device,Air|2026-05-01 10:00,North,1|2026-05-01 12:00,North,2",
                Sample.utc().sourceColumn("device"),
                "North_Air");
        leavesOutASheetBeside(
                "Sheet1|taken,Air|2026-05-01 10:00,1|2026-05-01 12:00,2",
                Sample.utc().timeColumn("taken"),
                "Air");
    }

    @Test
    void aSheetWithFewerRowsThanSettingsIsReadWhereverItStands() throws IOException {
        String second = "House 2|" + SETTINGS + "time,Air|2026-05-02 10:00,3|2026-05-02 12:00,4";
        String shortFirst = NORTH.replace("House 1|", "House 1|" + SETTINGS);
        for (String[] sheets : new String[][] {{NORTH, second}, {second, NORTH}, {shortFirst, second}}) {
            assertThat(read(Sample.utc(), "Air", sheets).values()).containsExactly("1", "2", "3", "4");
        }
    }

    @Test
    void theZoneAboveAShortSheetsReadingsHoldsForThatSheetAlone() throws IOException {
        String second = "House 2|Time Zone,UTC-7|" + SETTINGS + "time,Air|2026-05-02 10:00,3";
        String third = "House 3|Time Zone,UTC-6|" + SETTINGS + "time,Air|2026-05-03 10:00,4";
        assertThat(read(Sample.utc(), "Air", NORTH, second).times())
                .containsExactly("2026-05-01T10:00:00Z", "2026-05-01T12:00:00Z", "2026-05-02T17:00:00Z");
        Sample three = read(Sample.utc(), "Air", NORTH, second, third);
        assertThat(three.times()).endsWith("2026-05-02T17:00:00Z", "2026-05-03T16:00:00Z");
        assertThat(three.report()).doesNotContain("several time zones");
    }

    @Test
    void settingsThatEndInADateGiveTheirZoneAndNoReadings() throws IOException {
        String data = "Data|taken,Air|2026-05-01 10:00,1|2026-05-01 12:00,2";
        for (String above : List.of(SETTINGS, "")) {
            String about = "About|" + above + "Time Zone,UTC-7|Site,North|Downloaded,2026-06-01 10:00";
            for (ReadOptions options : List.of(
                    Sample.utc(), Sample.utc().timeColumn("taken"), Sample.utc().sheet("Data"))) {
                assertThat(read(options, "Air", data, about).times())
                        .containsExactly("2026-05-01T17:00:00Z", "2026-05-01T19:00:00Z");
            }
        }
    }

    @Test
    void aSheetWithNoHeaderIsPreferredToSettingsThatEndInADate() throws IOException {
        String about = "About|" + SETTINGS + "Time Zone,UTC-7|Site,North|Downloaded,2026-06-01 10:00";
        assertThat(read(Sample.utc(), "column2", "Data|2026-05-01 10:00,1|2026-05-01 12:00,2", about)
                        .times())
                .containsExactly("2026-05-01T17:00:00Z", "2026-05-01T19:00:00Z");
    }

    @Test
    void aHiddenSheetIsReadIfItAloneHasTheNamedColumn() throws IOException {
        String hidden = "(Log)|taken,Air|2026-05-01 10:00,5|2026-05-01 12:00,6";
        assertThat(read(Sample.utc().timeColumn("taken"), "Air", NORTH, hidden).values())
                .containsExactly("5", "6");
    }

    @Test
    void statedZonesThatDifferAreReported() throws IOException {
        assertThat(read(Sample.utc(), "Air", NORTH, "Box|Time Zone,UTC-8|Time zone:,GMT-08:00|Time Zone, ,unset")
                        .times())
                .startsWith("2026-05-01T18:00:00Z");
        assertThat(read(Sample.utc(), "Air", NORTH, "Box|Time Zone,UTC-8|Time Zone,UTC-7")
                        .report())
                .contains("warning: its sheets state several time zones, 'UTC-7', 'UTC-8'");
    }

    private static void leavesOutASheetBeside(String whole, ReadOptions options, String source) throws IOException {
        String lacking = "Sheet2|time,mean|2026-05-01 11:00,7";
        for (Sample sample : List.of(read(options, source, whole, lacking), read(options, source, lacking, whole))) {
            assertThat(sample.values()).containsExactly("1", "2");
            assertThat(sample.report()).contains("warning: the rows of 'Sheet2' have times too");
        }
    }

    private static Sample read(ReadOptions options, String source, String... sheets) throws IOException {
        return Sample.of(List.of(workbook(sheets)), Sample.needs(source), options);
    }

    /** Each sheet is its name and its rows, between bars. A name in brackets is hidden. */
    private static Input workbook(String... sheets) throws IOException {
        Map<String, String> files = new HashMap<>(Map.of("[Content_Types].xml", "<Types/>"));
        StringBuilder tabs = new StringBuilder();
        StringBuilder links = new StringBuilder();
        for (int i = 0; i < sheets.length; i++) {
            String[] lines = sheets[i].split("\\|");
            tabs.append("<sheet name='%s' state='%s' r:id='s%d'/>"
                    .formatted(lines[0], lines[0].startsWith("(") ? "hidden" : "visible", i));
            links.append("<Relationship Id='s%d' Target='s%1$d.xml'/>".formatted(i));
            StringBuilder rows = new StringBuilder();
            for (int row = 1; row < lines.length; row++) {
                rows.append("<row r='%d'>%s</row>"
                        .formatted(row, lines[row].replaceAll("([^,]+),?", "<c t='inlineStr'><is><t>$1</t></is></c>")));
            }
            files.put("xl/s" + i + ".xml", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
        }
        files.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + tabs + "</sheets></workbook>");
        files.put("xl/_rels/workbook.xml.rels", "<Relationships>" + links + "</Relationships>");
        return Sample.input(ArchivesTest.zip(files));
    }
}
