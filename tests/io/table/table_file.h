#pragma once

#include <QTemporaryDir>
#include <fstream>

#include "analysis/core/error.h"
#include "io/table/read_tables.h"

namespace tactus::testing {

/// A file without an extension, so that only its content can say what it is.
class TableFile {
public:
    explicit TableFile(std::string_view bytes) { std::ofstream(path(), std::ios::binary) << bytes; }

    [[nodiscard]] std::filesystem::path path() const {
        return folder_.filePath("table").toStdString();
    }
    [[nodiscard]] TrackSet tracks(const io::ImportOptions& options = {}) const {
        return io::readTracks(path(), options, Progress());
    }
    [[nodiscard]] ChannelSet channels(const io::ImportOptions& options = {}) const {
        return io::readChannels(path(), options, Progress());
    }

private:
    QTemporaryDir folder_;
};

/// Such as "a: 0 1 2, 0.5 nan nan | b: 0 3 4": each row's time and position.
inline QString listed(const TrackSet& set) {
    QStringList tracks;
    for (const Track& track : set.tracks) {
        QStringList rows;
        for (std::size_t row = 0; row < track.size(); ++row) {
            QString numbers = QString::number(track.t[row], 'g', 10);
            for (const Series& axis : track.axes) {
                numbers += ' ' + QString::number(axis[row], 'g', 10);
            }
            rows << numbers;
        }
        tracks << QString::fromStdString(track.name) + ": " + rows.join(", ");
    }
    return tracks.join(" | ");
}

inline QString listed(const ChannelSet& set) {
    TrackSet tracks;
    for (const Channel& channel : set.channels) {
        tracks.tracks.push_back({channel.name, set.t, {channel.values}});
    }
    return listed(tracks);
}

inline QString warningsOf(const Provenance& source) {
    return QString::fromStdString(Text::joined(source.warnings, " ").str());
}

/// The message with which tracks are refused, after "ambiguous " if an option would settle it.
inline QString refusalOf(const TableFile& file, const io::ImportOptions& options = {}) {
    try {
        return "read as " + listed(file.tracks(options));
    } catch (const AmbiguousInput& error) {
        return QString("ambiguous ") + error.what();
    } catch (const InputError& error) {
        return error.what();
    }
}

}  // namespace tactus::testing

#define QVERIFY_CONTAINS(text, part)                               \
    do {                                                           \
        const QString& wholeText = (text);                         \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText)); \
    } while (false)
