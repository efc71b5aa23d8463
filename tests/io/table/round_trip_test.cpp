#include <rapidcheck.h>

#include <QStringEncoder>
#include <numeric>
#include <random>

#include "tests/io/table/table_file.h"
#include "tests/support/suite.h"

namespace tactus::testing {
namespace {

/// One way to write a table, with every choice drawn by RapidCheck.
struct WritingStyle {
    static int choice(int count) { return *rc::gen::resize(100, rc::gen::inRange(0, count)); }

    QString delimiter = QStringList{",", ";", "\t", "  ", ", "}[choice(5)];
    bool hasBlanks = delimiter == "  ";
    bool decimalComma = !delimiter.contains(',') && choice(2) == 1;
    bool typographicMinus = choice(2) == 1;
    bool quoted = choice(3) == 0;
    bool upperCase = choice(2) == 1;
    bool indexColumn = choice(2) == 1;
    bool isLong = choice(2) == 1;
    bool hasTitle = choice(2) == 1;
    bool hasPauses = choice(2) == 1;
    int clock = choice(4);
    int order = choice(3);
    int encoding = choice(4);
    QString gap = QStringList{"NaN", "NA", "#N/A", ""}[choice(hasBlanks ? 3 : 4)];
    QString lineEnd = QStringList{"\n", "\r\n", "\r"}[choice(3)];
    unsigned seed = choice(1'000'000);

    [[nodiscard]] QString number(double value) const {
        QString text = std::isnan(value) ? gap : QString::number(value, 'f', 4);
        return text.replace('.', decimalComma ? "," : ".")
            .replace('-', typographicMinus ? "−" : "-");
    }

    [[nodiscard]] QString time(int milliseconds) const {
        const QString ofDay = QTime(0, 0).addMSecs(milliseconds).toString("hh:mm:ss.zzz");
        return QStringList{number(milliseconds / 1e3), QString::number(milliseconds), ofDay,
                           "2024-03-01T" + ofDay + 'Z'}[clock];
    }

    [[nodiscard]] QByteArray encoded(const QString& text) const {
        constexpr std::array encodings{QStringEncoder::Utf8, QStringEncoder::Utf16LE,
                                       QStringEncoder::Utf16BE};
        return encoding == 3
                   ? text.toUtf8()
                   : QStringEncoder(encodings.at(encoding), QStringEncoder::Flag::WriteBom)(text);
    }
};

constexpr int stepInMilliseconds = 40;

TrackSet randomTracks(std::size_t rows, std::mt19937& random) {
    TrackSet set;
    for (const char* name : {"a", "b"}) {
        std::vector<double> t;
        std::array<std::vector<double>, 2> axes;
        for (std::size_t row = 0; row < rows; ++row) {
            const bool isGap = row > 0 && random() % 8 == 0;
            t.push_back(static_cast<double>(row) * stepInMilliseconds / 1e3);
            for (auto& axis : axes) {
                axis.push_back(isGap ? missing
                                     : (static_cast<double>(random() % 40'000'000) - 2e7) / 1e4);
            }
        }
        set.tracks.push_back({name, t, {axes[0], axes[1]}});
    }
    return set;
}

/// The header, then the rows.
QList<QStringList> cellsInStyle(const TrackSet& set, const WritingStyle& style) {
    QStringList header = style.isLong ? QStringList{"track", "x (cm)", "y (cm)"}
                                      : QStringList{"a_x (cm)", "a_y (cm)", "b_x (cm)", "b_y (cm)"};
    header << (style.clock == 1 ? "time [ms]" : "t");
    if (style.upperCase) {
        header.replaceInStrings("x (cm", "X (CM").replaceInStrings("t", "T");
    }
    QList<QStringList> lines{header};
    for (std::size_t row = 0; row < set.tracks[0].size(); ++row) {
        const QString time = style.time(static_cast<int>(row) * stepInMilliseconds);
        QStringList wide;
        for (const Track& track : set.tracks) {
            const QStringList position{style.number(track.axes[0][row]),
                                       style.number(track.axes[1][row])};
            wide << position;
            if (style.isLong) {
                lines << (QStringList(QString::fromStdString(track.name)) << position << time);
            }
        }
        if (!style.isLong) {
            lines << (wide << time);
        }
    }
    return lines;
}

QByteArray writtenInStyle(const TrackSet& set, const WritingStyle& style, std::mt19937& random) {
    QList<QStringList> lines = cellsInStyle(set, style);
    if (style.order == 1) {
        std::reverse(lines.begin() + 1, lines.end());
    } else if (style.order == 2) {
        std::shuffle(lines.begin() + 1, lines.end(), random);
    }
    std::vector<int> columns(lines[0].size());
    std::iota(columns.begin(), columns.end(), 0);
    std::shuffle(columns.begin(), columns.end(), random);
    QString text =
        style.hasTitle ? "Bounce test 3" + style.lineEnd + "# by hand" + style.lineEnd : "";
    for (int i = 0; i < lines.size(); ++i) {
        QStringList cells;
        if (style.indexColumn) {
            cells << (i == 0 ? "index" : QString::number(i));
        }
        for (const int column : columns) {
            cells << (style.quoted ? '"' + lines[i][column] + '"' : lines[i][column]);
        }
        text += cells.join(style.delimiter) + style.lineEnd;
        text += style.hasPauses && random() % 5 == 0 ? style.lineEnd : "";
    }
    return style.encoded(text);
}

}  // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void aTableInAnyStyleReadsBackTheSame() {
        QVERIFY(rc::check([] {
            const WritingStyle style;
            std::mt19937 random(style.seed);
            const TrackSet written = randomTracks(12 + WritingStyle::choice(40), random);
            const QByteArray bytes = writtenInStyle(written, style, random);
            RC_LOG() << bytes.toStdString();
            TrackSet read = TableFile(bytes.toStdString()).tracks();
            std::ranges::sort(read.tracks, {}, &Track::name);
            RC_ASSERT(listed(read).toStdString() == listed(written).toStdString());
            RC_ASSERT(read.source.unit == "cm");
        }));
    }
};

TACTUS_SUITE(RoundTripTest)

}  // namespace tactus::testing

#include "round_trip_test.moc"
