#include "io/table/read_tables.h"

#include <QBuffer>
#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

#include "io/file_record.h"
#include "io/json_file.h"
#include "io/table/cells.h"
#include "io/table/json_tables.h"
#include "io/table/limits.h"
#include "io/table/one_clock.h"
#include "io/table/read_series.h"
#include "io/table/tracker_project.h"
#include "io/table/workbook.h"
#include "io/table/xml_sheet.h"

namespace tactus::io {
namespace {

using Wants = TablePlan::Wants;

enum class Container : char { Text, Json, Xml, XmlSheet, Zip };

/// By content, since standard input has no name to go by.
Container containerOf(const std::filesystem::path& file) {
    checkedFileSize(file, largestTable);
    const std::string bytes = readFilePart(file, 0, 1024);
    if (bytes.starts_with("PK\3\4")) {
        return Container::Zip;
    }
    if (bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw InputError(file,
                         tr("This is an old or a protected workbook. Save it as xlsx or CSV."));
    }
    std::string start = bytes.substr(bytes.starts_with("\uFEFF") ? 3 : 0);
    std::erase_if(start, [](char each) {
        return std::string_view(" \t\r\n").find(each) != std::string::npos;
    });
    if (start.starts_with("<?xml") || start.starts_with("<object")) {
        return start.find("office:spreadsheet") == std::string::npos ? Container::Xml
                                                                     : Container::XmlSheet;
    }
    // A title such as "[Data]" is not JSON.
    const bool isList = start.starts_with('[') && start.find_first_of("[{]\"-0123456789", 1) == 1;
    return isList || start.starts_with('{') ? Container::Json : Container::Text;
}

/// The XML of a Tracker project, which a .trz packs together with its video; else null.
class ProjectDocument {
public:
    explicit ProjectDocument(const std::filesystem::path& file) {
        const Container container = containerOf(file);
        if (container == Container::Xml) {
            auto buffer = std::make_unique<QBuffer>();
            // Old versions declare UTF-8 and write names in the system's encoding.
            buffer->setData(QString::fromStdString(readFile(file, largestHeldText)).toUtf8());
            buffer->open(QIODevice::ReadOnly);
            xml_ = std::move(buffer);
        } else if (container == Container::Zip) {
            for (const std::string& member : archive_.emplace(file).members()) {
                xml_ = !xml_ && member.ends_with(".trk") ? archive_->open(member) : std::move(xml_);
            }
        }
    }

    [[nodiscard]] QIODevice* xml() const { return xml_.get(); }

private:
    std::optional<ZipArchive> archive_;
    std::unique_ptr<QIODevice> xml_;
};

std::vector<TableText> converted(Container container, const std::filesystem::path& file,
                                 const std::string& sheet, const Progress& progress) {
    if (container == Container::Json) {
        return readJsonTables(file, progress);
    }
    return {container == Container::Zip ? readSheet(ZipArchive(file), sheet, progress)
                                        : readXmlSheet(file, progress)};
}

std::vector<TableText> tablesIn(const std::filesystem::path& file, const ImportOptions& options,
                                const Progress& progress) {
    const Container container = containerOf(file);
    if (container == Container::Xml) {
        throw InputError(file, tr("This is XML, not a table."));
    }
    if (container == Container::Text) {
        return {TableText(file)};
    }
    // These kinds are turned into text whole, and opening a file asks for it several times: to
    // choose the analysis, to read it, and for a preview. So the latest is kept.
    using Key = std::tuple<std::filesystem::path, std::string, std::string>;
    static std::mutex mutex;
    static std::pair<Key, std::vector<TableText>> latest;
    checkedFileSize(file, container == Container::Json ? largestJson : largestHeldText);
    // Hashed first, so that a file saved meanwhile never gets the old tables under its new hash.
    const Key key{file, options.sheet, recordOf(file, progress).sha256};
    if (const std::scoped_lock lock(mutex); latest.first == key) {
        return latest.second;
    }
    std::vector<TableText> tables = converted(container, file, options.sheet, progress);
    const std::scoped_lock lock(mutex);
    latest = {key, tables};
    return tables;
}

/// Tracks without a name are numbered, and the second of one name becomes "name (2)".
template <class Named>
void makeNamesUnique(std::vector<Named>& items, const std::string& loneName) {
    std::map<std::string, std::size_t> uses;
    for (std::size_t i = 0; i < items.size(); ++i) {
        std::string& name = items[i].name;
        if (name.empty()) {
            name = items.size() == 1 ? loneName : std::to_string(i + 1);
        }
        while (++uses[name] > 1) {
            name += " (" + std::to_string(uses[name]) + ')';
        }
    }
}

void dropUnseenTracks(TrackSet& set, const std::filesystem::path& file) {
    const std::size_t dropped = std::erase_if(set.tracks, [](const Track& track) {
        return std::ranges::any_of(track.axes, [](const Series& axis) {
            return std::ranges::all_of(axis, [](double value) { return std::isnan(value); });
        });
    });
    if (set.tracks.empty()) {
        throw InputError(file, tr("No track has any position."));
    }
    if (dropped > 0) {
        set.source.warnings.push_back(counted(dropped,
                                              tr("%1 track without any position was dropped."),
                                              tr("%1 tracks without any position were dropped.")));
    }
}

/// A line's missing axis is zero where the other is seen, and a gap where it is not.
void copyGapsToZeros(const ColumnGroup& group, Track& track) {
    for (std::size_t axis = 0; axis < 2; ++axis) {
        if (group.values[axis] == noColumn) {
            std::vector<double> zeros(track.size());
            std::ranges::transform(track.axes[1 - axis], zeros.begin(),
                                   [](double value) { return std::isnan(value) ? missing : 0.0; });
            track.axes[axis] = std::move(zeros);
        }
    }
}

void appendTable(TrackSet& set, const TableText& text, const TablePlan& plan, TableSeries series) {
    if (set.tracks.empty()) {
        set.source = series.set.source;
    } else if (set.source.unit != plan.source.unit || set.source.inFrames != plan.source.inFrames) {
        throw AmbiguousInput(text.file(), tr("The tracks differ in their units or clocks. Give "
                                             "them the same with --unit and --fps."));
    }
    for (const Text& warning : series.set.source.warnings) {
        if (std::ranges::count(set.source.warnings, warning) == 0) {
            set.source.warnings.push_back(warning);
        }
    }
    const std::string& owner = text.stated().track;
    for (std::size_t i = 0; i < series.set.tracks.size(); ++i) {
        Track& track = set.tracks.emplace_back(std::move(series.set.tracks[i]));
        copyGapsToZeros(plan.groups[series.groups[i]], track);
        track.name = track.name.empty() ? owner : track.name;
    }
}

/// JSON may hold other tables beside those of its tracks.
std::vector<TableText> trackTablesIn(const std::filesystem::path& file,
                                     const ImportOptions& options, const Progress& progress) {
    std::vector<TableText> tables = tablesIn(file, options, progress);
    if (tables.size() > 1) {
        const auto others = std::ranges::stable_partition(tables, [&](const TableText& text) {
            progress.check();
            try {
                return !draftPlan(text, options, Wants::Tracks).groups.empty();
            } catch (const InputError&) {
                return false;
            }
        });
        tables.erase(std::max(others.begin(), tables.begin() + 1), tables.end());
    }
    return tables;
}

std::vector<std::string> namesOfGroups(const TableText& text, Wants wants) {
    TablePlan plan = draftPlan(text, {}, wants);
    makeNamesUnique(plan.groups, text.stated().track.empty() ? std::string(plan.format->loneTrack)
                                                             : text.stated().track);
    std::vector<std::string> names;
    names.reserve(plan.groups.size());
    for (const ColumnGroup& group : plan.groups) {
        names.push_back(group.name);
    }
    return names;
}

}  // namespace

TrackSet readTracks(const std::filesystem::path& file, const ImportOptions& options,
                    const Progress& progress) {
    TrackSet set;
    std::string loneName(TableFormat().loneTrack);
    if (const ProjectDocument project(file); project.xml() != nullptr) {
        set = readTrackerProject(*project.xml(), file, options, progress);
    } else {
        for (const TableText& text : trackTablesIn(file, options, progress)) {
            const TablePlan plan = planTable(text, options, Wants::Tracks);
            appendTable(set, text, plan, readSeries(plan, text, progress));
            loneName = plan.format->loneTrack;
        }
    }
    makeNamesUnique(set.tracks, loneName);
    dropUnseenTracks(set, file);
    return set;
}

ChannelSet readChannels(const std::filesystem::path& file, const ImportOptions& options,
                        const Progress& progress) {
    const TableText text = std::move(tablesIn(file, options, progress).front());
    const TablePlan plan = planTable(text, options, Wants::Channels);
    TableSeries series = readSeries(plan, text, progress);
    if (series.set.tracks.empty()) {
        throw InputError(file, tr("No row has a time."));
    }
    const TrackSet table = onOneClock(std::move(series.set), file);
    ChannelSet set{.t = table.tracks.front().t, .source = table.source};
    for (std::size_t i = 0; i < table.tracks.size(); ++i) {
        const TableColumn& column = plan.columns[plan.groups[series.groups[i]].values.front()];
        set.channels.push_back({table.tracks[i].name, column.unit, table.tracks[i].axes.front()});
    }
    makeNamesUnique(set.channels, "value");
    return set;
}

TableOutline outlineOf(const std::filesystem::path& file) {
    TableOutline outline;
    try {
        if (ProjectDocument(file).xml() != nullptr) {
            for (const Track& track : readTracks(file, {}, Progress()).tracks) {
                outline.trackNames.push_back(track.name);
            }
            return outline;
        }
        const std::vector<TableText> tables = trackTablesIn(file, {}, Progress());
        for (const TableText& text : tables) {
            std::ranges::move(namesOfGroups(text, Wants::Tracks),
                              std::back_inserter(outline.trackNames));
        }
        outline.channelNames = namesOfGroups(tables.front(), Wants::Channels);
    } catch (const InputError&) {
        return {};
    }
    return outline;
}

layout::ImportPreview previewOf(const std::filesystem::path& file, const ImportOptions& options) {
    constexpr std::size_t shownRows = 12;
    if (ProjectDocument(file).xml() != nullptr) {
        return {};
    }
    const TableText text = std::move(trackTablesIn(file, options, Progress()).front());
    // Too many words in --columns are a fault that the preview must be able to mend.
    ImportOptions fitting = options;
    fitting.columns.clear();
    TablePlan plan = draftPlan(text, fitting, Wants::Tracks);
    const std::size_t width = std::max(plan.columns.size(), plan.head.samples.size());
    if (options.columns.size() <= width) {
        plan = draftPlan(text, options, Wants::Tracks);
    }
    plan.columns.resize(width);

    layout::ImportPreview preview{.format = plan.source.format};
    const HeadRow* header = headerOf(plan.head);
    for (std::size_t i = 0; i < width; ++i) {
        preview.headers.push_back(header ? header->cell(i) : "");
        preview.roles.push_back(columnWord(plan.columns[i]));
    }
    plan.head.rows.resize(std::min(plan.head.rows.size(), shownRows));
    for (HeadRow& row : plan.head.rows) {
        row.cells.resize(width);
        std::ranges::transform(row.cells, row.cells.begin(), cellExcerpt);
        preview.rows.push_back(std::move(row.cells));
    }
    return preview;
}

}  // namespace tactus::io
