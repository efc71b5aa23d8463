#include "io/table/column_names.h"

#include <QString>
#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "io/table/units.h"

namespace tactus::io {
namespace {

using ColumnRole = TableColumn::Role;

constexpr std::string_view axisLetters = "xyz";
constexpr std::string_view timeWords =
    "t time times timestamp timestamps datetime timecode zeit temps tiempo tempo tijd tid czas "
    "aika čas idő zaman waktu время час 时间 時間 時刻 시간";
constexpr std::string_view heightWords = "height position höhe hauteur altura altezza hoogte";
/// They add nothing to the name of a track.
constexpr std::string_view fillerWords =
    "pos position posición posição posizione positie posisjon coord coords coordinate coordinates "
    "koordinate axis translation elapsed";
/// Vectors that are not positions.
constexpr std::string_view derivedWords =
    "vel velocity speed geschwindigkeit vitesse velocidad velocidade acc accel acceleration "
    "beschleunigung accélération aceleración force momentum rot rotation orientation quat "
    "quaternion gyro angular err error sigma std residual";
/// The same, but only beside the track that they belong to.
constexpr std::string_view derivedSymbols = "v a p f q w r d pixel";

/// Whole headers, in lower case and without separators.
constexpr std::array<std::pair<ColumnRole, std::string_view>, 5> wholeHeaders{{
    {ColumnRole::Time, "timestamp datetime timecode"},
    {ColumnRole::Frame,
     "frame frames frameidx frameindex frameid frameno framenr framenum framenumber imagenumber "
     "bild bildnummer cuadro fotograma quadro кадр 帧"},
    {ColumnRole::Index, "index idx unnamed0 row no nr n sample step"},
    {ColumnRole::Track, "track trackid trackname particle trajectory trajectoryid"},
    {ColumnRole::Label,
     "id name label object objectid marker body individual animal person player playerid bodypart "
     "joint node keypoint point mass ball sensor channel effector variable"},
}};

/// One word of a header. "leftHand_x2" has four.
struct HeaderWord {
    qsizetype from = 0;
    qsizetype to = 0;
    std::string folded;
};

using HeaderWords = std::vector<HeaderWord>;

bool startsNewWord(const QString& text, qsizetype at) {
    const QChar before = text[at - 1];
    const QChar here = text[at];
    const bool lowerFollows = at + 1 < text.size() && text[at + 1].isLower();
    return before.isDigit() != here.isDigit() ||
           (here.isUpper() && (before.isLower() || lowerFollows));
}

HeaderWords wordsOfHeader(const QString& text) {
    HeaderWords words;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!text[at].isLetterOrNumber()) {
            continue;
        }
        if (words.empty() || words.back().to != at || startsNewWord(text, at)) {
            words.push_back({.from = at});
        }
        words.back().to = at + 1;
    }
    for (HeaderWord& word : words) {
        word.folded = foldedWord(text.mid(word.from, word.to - word.from).toStdString());
    }
    return words;
}

QString withoutSeparators(QString text) {
    const auto separates = [](QChar character) {
        return QStringView(u" _.-/:,{}").contains(character);
    };
    while (!text.isEmpty() && separates(text.back())) {
        text.chop(1);
    }
    return text.mid(std::ranges::find_if_not(text, separates) - text.begin());
}

/// What is left of a header without its key word and the filler words on either side.
std::string trackBeside(const QString& text, const HeaderWords& words, std::size_t key) {
    std::size_t first = key;
    std::size_t last = key;
    while (first > 0 && isOneOf(words[first - 1].folded, fillerWords)) {
        --first;
    }
    while (last + 1 < words.size() && isOneOf(words[last + 1].folded, fillerWords)) {
        ++last;
    }
    const qsizetype from = words[first].from;
    const qsizetype to = words[last].to;
    const int brackets = text.left(from).endsWith(u'(') && text.mid(to).startsWith(u')') ? 1 : 0;
    const QString before = withoutSeparators(text.left(from - brackets));
    const QString after = withoutSeparators(text.mid(to + brackets));
    return (before + u' ' + after).trimmed().toStdString();
}

/// Removes "(m)" or "[m]" from a header and returns the unit.
std::string takeBracketedUnit(QString& text) {
    const qsizetype open =
        std::max({text.lastIndexOf(u'('), text.lastIndexOf(u'['), text.lastIndexOf(u'（')});
    const qsizetype close =
        std::max({text.lastIndexOf(u')'), text.lastIndexOf(u']'), text.lastIndexOf(u'）')});
    if (open < 0 || close < open) {
        return {};
    }
    const QString inside = text.mid(open + 1, close - open - 1).trimmed();
    const bool endsHeader =
        open > 0 && close + 1 == text.size() && !isOneOf(foldedWord(inside.toStdString()), "x y z");
    if (!unitNamed(inside.toStdString()) &&
        (!endsHeader || (!inside.isEmpty() && inside[0].isDigit()))) {
        return {};
    }
    text = text.remove(open, close + 1 - open).simplified();
    return unitSymbol(inside.toStdString());
}

bool isAxisWord(const HeaderWord& word) {
    return isOneOf(word.folded, "x y z");
}

bool isTimeWord(const HeaderWord& word) {
    return isOneOf(word.folded, timeWords) || word.folded == "stamp";
}

/// Removes the unit from "t/ms", "ball_x_cm" or "time in s", and returns it.
std::string takeTrailingUnit(QString& text, HeaderWords& words) {
    const auto unit = words.size() > 1 ? unitNamed(words.back().folded) : std::nullopt;
    if (!unit) {
        return {};
    }
    std::size_t key = words.size() - 2;
    while (key > 0 && (words[key].folded == "in" || isOneOf(words[key].folded, fillerWords))) {
        --key;
    }
    // "x_foot" is a track.
    if (words.back().folded == "foot" ||
        !(unit->isOfTime() ? isTimeWord : isAxisWord)(words[key])) {
        return {};
    }
    text.truncate(words[key].to);
    words.resize(key + 1);
    return std::string(unit->symbol);
}

/// The last word, the first, or any other that passes the test, in this order.
std::optional<std::size_t> keyWordAmong(const HeaderWords& words, bool (*test)(const HeaderWord&)) {
    if (!words.empty() && test(words.back())) {
        return words.size() - 1;
    }
    const auto found = std::ranges::find_if(words, test);
    return found == words.end() ? std::nullopt : std::optional<std::size_t>(found - words.begin());
}

bool isDerivedVector(const HeaderWords& words, const std::string& unit) {
    return unit.find_first_of("/^") != std::string::npos || isOneOf(unit, "deg rad ° N g") ||
           std::ranges::any_of(
               words, [](const HeaderWord& word) { return isOneOf(word.folded, derivedWords); });
}

void readWholeHeader(const HeaderWords& words, TableColumn& column) {
    std::string whole;
    for (const HeaderWord& word : words) {
        whole += word.folded;
    }
    for (const auto& [role, headers] : wholeHeaders) {
        if (isOneOf(whole, headers)) {
            column.role = role;
        }
    }
    if (whole.empty()) {
        column.role = ColumnRole::Index;
    } else if (isOneOf(whole, "seconds sec secs ms millis milliseconds micros")) {
        column.role = ColumnRole::Time;
        column.unit = unitSymbol(whole);
    } else if (isOneOf(whole, "boxwidth boxheight")) {
        column.role = ColumnRole::BoxSize;
        column.axis = whole == "boxwidth" ? 0 : 1;
    }
}

void readKeyWord(const QString& text, const HeaderWords& words, TableColumn& column) {
    std::optional<std::size_t> key = words.size() - 1;
    const std::string& last = words.back().folded;
    if (isOneOf(last, "visibility visible")) {
        column.role = ColumnRole::Visibility;
    } else if (isOneOf(last, "likelihood score confidence conf")) {
        column.role = ColumnRole::Confidence;
    } else if (key = keyWordAmong(words, isAxisWord); key) {
        column.role =
            isDerivedVector(words, column.unit) ? ColumnRole::Value : ColumnRole::Coordinate;
        column.axis = axisLetters.find(words[*key].folded);
    } else if (key = keyWordAmong(words, isTimeWord); key) {
        column.role = ColumnRole::Time;
    }
    if (key) {
        column.track = trackBeside(text, words, *key);
    }
}

bool hasAxis(const std::vector<TableColumn>& columns, std::size_t axis) {
    return std::ranges::any_of(columns, [&](const TableColumn& column) {
        return column.role == ColumnRole::Coordinate && column.axis == axis;
    });
}

/// Finds "posx, posy" and "xa, ya": a letter is an axis if the rest recurs with the other one.
void readGluedAxes(std::vector<TableColumn>& columns) {
    std::set<std::string> titles;
    for (const TableColumn& column : columns) {
        titles.insert(foldedWord(column.title));
    }
    for (TableColumn& column : columns) {
        const std::string title = foldedWord(column.title);
        if (column.role != ColumnRole::Value || title.size() < 2) {
            continue;
        }
        for (const std::size_t at : {title.size() - 1, std::size_t{0}}) {
            const auto with = [&](const char* letter) {
                return std::string(title).replace(at, 1, letter);
            };
            if (axisLetters.find(title[at]) != std::string_view::npos &&
                titles.contains(with("x")) && titles.contains(with("y")) &&
                !isOneOf(with(""), "v q w r")) {
                const TableColumn spaced = columnNamed(with("") + ' ' + title[at]);
                column.role = spaced.role;
                column.axis = spaced.axis;
                column.track = isOneOf(spaced.track, "t p c") ? "" : spaced.track;
            }
        }
    }
}

void dropDerivedVectors(std::vector<TableColumn>& columns) {
    std::set<std::string> tracks;
    for (const TableColumn& column : columns) {
        if (column.role == ColumnRole::Coordinate) {
            tracks.insert(column.track);
        }
    }
    for (TableColumn& column : columns) {
        const QString track = QString::fromStdString(column.track);
        const HeaderWords words = wordsOfHeader(track);
        if (column.role == ColumnRole::Coordinate && !words.empty() &&
            isOneOf(words.back().folded, derivedSymbols) &&
            (words.size() == 1 || track.back().isLower()) &&
            tracks.contains(trackBeside(track, words, words.size() - 1))) {
            column.role = ColumnRole::Value;
        }
    }
}

}  // namespace

TableColumn columnNamed(std::string_view header) {
    constexpr std::size_t longestHeader = 256;
    if (header == "-") {
        return {};
    }
    QString text = QString::fromUtf8(header.substr(0, longestHeader)).simplified();
    TableColumn column{.role = ColumnRole::Value, .unit = takeBracketedUnit(text)};
    column.title = text.toStdString();
    if (text.contains(u'@')) {
        return column;
    }
    HeaderWords words = wordsOfHeader(text);
    if (column.unit.empty()) {
        column.unit = takeTrailingUnit(text, words);
    }
    readWholeHeader(words, column);
    if (column.role == ColumnRole::Value) {
        readKeyWord(text, words, column);
    }
    return column;
}

std::vector<TableColumn> columnsNamed(const std::vector<std::string>& headers) {
    std::vector<TableColumn> columns;
    columns.reserve(headers.size());
    for (const std::string& header : headers) {
        TableColumn column = columnNamed(header);
        // Qualisys writes "Body X", "Y", "Z".
        if (column.role == ColumnRole::Coordinate && column.track.empty() && !columns.empty() &&
            columns.back().role == column.role && columns.back().axis + 1 == column.axis) {
            column.track = columns.back().track;
        }
        columns.push_back(std::move(column));
    }
    if (!hasAxis(columns, 0)) {
        readGluedAxes(columns);
    }
    const auto height = std::ranges::find_if(columns, [](const TableColumn& column) {
        return isOneOf(foldedWord(column.title), heightWords);
    });
    if (height != columns.end() && !hasAxis(columns, 1)) {
        height->role = ColumnRole::Coordinate;
        height->axis = 1;
    }
    dropDerivedVectors(columns);
    return columns;
}

std::string columnWord(const TableColumn& column) {
    const std::string owner = column.track.empty() ? "" : column.track + '_';
    const std::map<ColumnRole, std::string> words{
        {ColumnRole::Value, column.title},
        {ColumnRole::Time, owner + 't'},
        {ColumnRole::Frame, "frame"},
        {ColumnRole::Index, "index"},
        {ColumnRole::Track, "track"},
        {ColumnRole::Label, "label"},
        {ColumnRole::Coordinate, owner + axisLetters[column.axis]},
        {ColumnRole::BoxSize, column.axis == 0 ? "box width" : "box height"},
        {ColumnRole::Visibility, owner + "visibility"},
        {ColumnRole::Confidence, owner + "likelihood"}};
    const auto found = words.find(column.role);
    if (found == words.end() ||
        (column.role == ColumnRole::Value && columnNamed(column.title).role != column.role)) {
        return "-";
    }
    std::string word = found->second + (column.unit.empty() ? "" : " (" + column.unit + ')');
    std::ranges::replace(word, ',', ' ');
    return word;
}

}  // namespace tactus::io
