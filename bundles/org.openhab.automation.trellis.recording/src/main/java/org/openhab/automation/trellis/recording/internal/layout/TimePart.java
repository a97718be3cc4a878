package org.openhab.automation.trellis.recording.internal.layout;

import java.util.List;
import org.openhab.automation.trellis.recording.internal.cell.ZoneText;

/** What a column may hold of the time, with its usual names, the likeliest first. */
enum TimePart {
    /** A date, a date and time, or a number that stands for one. */
    DATE(
            "time timestamp timestamps datetime dateandtime lastchanged lastupdated date ts localtime measuredat recordedat"
                    + " observedat createdat epoch unixtime when t zeitstempel zeitpunkt datum messdatum zeit tijdstip tijd"
                    + " fecha fechahora horodatage yyyymmdd obtime localdate dt 时间 日期 时间戳"),
    YEAR("year yyyy yr yy yearrtm jahr jaar année annee año ano"),
    MONTH("month mo mon mm monat maand mois mes m"),
    DAY("day dy dd da tag dag jour día dia d"),
    DAY_OF_YEAR("doy dayofyear julianday jday jul julian yday jd dayrtm"),
    /** A time of day, or only its hour. */
    CLOCK(
            "time hhmm hrmn hourminute hourminutertm timeofday localtime hour hh uhrzeit zeit stunde tijd uur heure hora 时间"),
    MINUTE("minute minutes min mn mi mm minuut"),
    SECOND("second seconds sec ss secondsrtm"),
    /** AM or PM. */
    HALF("");

    private final List<String> names;

    TimePart(String names) {
        this.names = names.isEmpty() ? List.of() : List.of(names.split(" "));
    }

    List<String> names() {
        return names;
    }

    /** A heading's key without a zone or anything in brackets, to compare with the names. */
    static String keyOf(Heading heading) {
        String key = Heading.keyOf(ZoneText.without(heading.stem()));
        return key.isEmpty() && heading.key().equals("utc") ? "time" : key;
    }
}
