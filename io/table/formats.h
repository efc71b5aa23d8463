#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "io/table/plain_header.h"

namespace tactus::io {

/// How one tool lays out its table. The reading itself is the same for all of them.
struct TableFormat {
    std::string_view name;
    bool (*matches)(const TableHead&) = nullptr;
    std::vector<TableColumn> (*columns)(const TableHead&) = plainColumns;

    std::string_view unit;                ///< of length, where the tool always uses one
    std::string_view unitKey;             ///< or the cell above the data that the unit follows
    std::string_view rateKey;             ///< likewise for the frame rate
    std::optional<bool> yDown;            ///< by default, y points down in pixels
    std::string_view loneTrack = "ball";  ///< the name of a track that the file does not name

    double minLikelihood = 0;
    bool zeroIsGap = false;  ///< the origin itself means "not seen"
    /// Tracks follow one another, with an empty line or a comment between them.
    bool inBlocks = false;
    bool timecodeInHundredths = false;
    /// Rows come in any order, and a track that splits has several for one frame.
    bool listsDetections = false;
    bool unlabelledIsNoise = false;  ///< rows that belong to no track are left out
};

const TableFormat& tableFormatOf(const TableHead& head);

}  // namespace tactus::io
