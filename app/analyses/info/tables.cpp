#include "app/analyses/info/description.h"

namespace tactus::app {
namespace {

Text positionText(const std::vector<double>& axes) {
    std::vector<Text> numbers;
    numbers.reserve(axes.size());
    for (const double value : axes) {
        numbers.push_back(Text::number(value));
    }
    return Text::joined(numbers, "; ");
}

layout::Table seriesTable(const FileContents& contents) {
    const bool hasTracks = !contents.tracks.empty();
    const std::string timeUnit = contents.source.inFrames ? "" : "s";
    const int decimals = contents.source.inFrames ? 0 : 3;
    layout::Table table{.id = hasTracks ? "tracks" : "channels",
                        .title = hasTracks ? tr("Tracks") : tr("Channels"),
                        .columns = {{"name", tr("Name")},
                                    {"samples", tr("Samples"), "", 0},
                                    {"gaps", tr("Gaps"), "", 0},
                                    {"t0", tr("From"), timeUnit, decimals},
                                    {"t1", tr("To"), timeUnit, decimals},
                                    {"first", tr("First")},
                                    {"last", tr("Last")},
                                    {"unit", tr("Unit")}}};
    for (const SeriesSummary& each : hasTracks ? contents.tracks : contents.channels) {
        table.rows.add(
            {{each.name, static_cast<double>(each.samples), static_cast<double>(each.gaps), each.t0,
              each.t1, positionText(each.first), positionText(each.last), each.unit}});
    }
    return table;
}

layout::Table columnsTable(const layout::ImportPreview& preview) {
    layout::Table table{
        .id = "columns",
        .title = tr("Columns"),
        .columns = {
            {"column", tr("Column"), "", 0}, {"header", tr("Header")}, {"role", tr("Taken for")}}};
    for (std::size_t i = 0; i < preview.roles.size(); ++i) {
        const std::string& role = preview.roles[i];
        table.rows.add({{static_cast<double>(i + 1), preview.headers[i],
                         role == "-" ? layout::Cell(tr("left out")) : role}});
    }
    return table;
}

layout::Layout mediaLayout(const io::MediaInfo& media) {
    layout::Table table{.id = "streams",
                        .title = tr("Streams"),
                        .columns = {{"kind", tr("Kind")},
                                    {"codec", tr("Codec")},
                                    {"rate_hz", tr("Rate"), "Hz"},
                                    {"size", tr("Size")}}};
    if (const auto& sound = media.sound) {
        table.rows.add({{tr("Sound"), sound->codec, static_cast<double>(sound->rate),
                         counted(sound->channels, tr("%1 channel"), tr("%1 channels"))}});
    }
    if (const auto& picture = media.picture) {
        table.rows.add({{tr("Picture"), picture->codec, picture->frameRate.value_or(missing),
                         tr("%1 × %2 px").arg(picture->width).arg(picture->height)}});
    }
    return {.answer = media.duration
                          ? tr("%1: a recording of %2 s.").arg(media.format).arg(*media.duration)
                          : tr("%1: a recording of unknown length.").arg(media.format),
            .tables = {table}};
}

std::vector<Text> notesOnAxes(const FileContents& contents) {
    if (contents.tracks.empty()) {
        return {};
    }
    std::vector<Text> notes;
    if (contents.source.unit.empty()) {
        notes.push_back(tr("The file names no unit of length. --unit gives one."));
    }
    if (contents.tracks.front().dimensions == 2) {
        notes.push_back(contents.source.yDown
                            ? tr("y is taken to point down, as in an image.")
                            : tr("y is taken to point up. --y-down changes that."));
    }
    return notes;
}

}  // namespace

layout::Layout infoLayout(const FileContents& contents) {
    if (contents.media) {
        return mediaLayout(*contents.media);
    }
    const Text held = contents.tracks.empty()
                          ? counted(contents.channels.size(), tr("%1 channel"), tr("%1 channels"))
                          : counted(contents.tracks.size(), tr("%1 track"), tr("%1 tracks"));
    const Text sentence = contents.source.inFrames    ? tr("%1: %2, counted in frames.")
                          : std::isnan(contents.rate) ? tr("%1: %2.")
                                                      : tr("%1: %2 at %3 Hz.");
    layout::Layout result{
        .answer = sentence.arg(contents.source.format).arg(held).arg(contents.rate),
        .notes = notesOnAxes(contents),
        .tables = {seriesTable(contents)},
        .inFrames = contents.source.inFrames};
    if (!contents.table.roles.empty()) {
        result.tables.push_back(columnsTable(contents.table));
    }
    return result;
}

}  // namespace tactus::app
