#pragma once

#include <vector>

#include "analysis/sound/links/link.h"

namespace tactus::sound {

std::vector<Tie> tiesOf(const std::vector<Link>& links);

/// The recordings as their best links place them, and how they have been moved since.
class Arrangement {
public:
    /// `links` come best first.
    Arrangement(const std::vector<Link>& links, const std::vector<Edits>& edits);

    /// The lag that the arrangement gives a link, minus the link's own.
    [[nodiscard]] double missOf(std::size_t link) const;
    /// The sounds of a recording are taken to lie this many seconds later in it.
    void move(std::size_t recording, double seconds) { moves_[recording] += seconds; }

private:
    std::vector<Tie> ties_;
    std::vector<double> misses_;
    std::vector<double> moves_;
};

}  // namespace tactus::sound
