#include "analysis/sound/links/direct_sound.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// What all links show before their peak is the direct sound from the first share of that peak on,
/// and may be from the second. The echoes of the other microphones leave less.
constexpr float directShare = 0.62F;
constexpr float possibleDirectShare = 0.3F;
/// A peak of speech or music is this many seconds wide at its foot.
constexpr double peakFootSeconds = 0.008;

/// One value of a link's envelope for each of the `moves` of a recording.
Eigen::ArrayXf valuesFor(const Envelope& envelope, const Link& link, double miss,
                         std::size_t recording, const Eigen::ArrayXd& moves) {
    const double sign = recording == link.tie.b ? 1 : -1;
    return moves.unaryExpr([&](double move) { return envelope.at(miss + (sign * move)); });
}

Eigen::ArrayXd movesWithin(Range seconds) {
    return Eigen::ArrayXd::LinSpaced(std::lround(seconds.length() / Envelope::step) + 1,
                                     seconds.from, seconds.to);
}

/// Moves a recording to where its links fit best together, if that is plainly better.
void fitToLinks(std::size_t recording, const std::vector<Link>& links, Arrangement& arrangement) {
    const Eigen::ArrayXd moves = movesWithin({-waveformReach, waveformReach});
    Eigen::ArrayXf fits = Eigen::ArrayXf::Zero(moves.size());
    for (std::size_t k = 0; k < links.size(); ++k) {
        if (links[k].joins(recording)) {
            fits +=
                valuesFor(links[k].arrivals.fit, links[k], arrangement.missOf(k), recording, moves);
        }
    }
    Eigen::Index best = 0;
    if (std::ranges::count_if(links, [&](const Link& link) { return link.joins(recording); }) > 1 &&
        fits.maxCoeff(&best) > 1.05F * fits[moves.size() / 2]) {
        arrangement.move(recording, moves[best]);
    }
}

/// How much earlier a recording's direct sound comes than its links' peak, and may come.
Shift precursorOf(std::size_t recording, const std::vector<Link>& links,
                  const Arrangement& arrangement) {
    const Eigen::ArrayXd moves = movesWithin({-0.9 * waveformReach, -peakFootSeconds});
    Eigen::ArrayXf shares = Eigen::ArrayXf::Ones(moves.size());
    int witnesses = 0;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const Link& link = links[k];
        const Envelope& response = link.arrivals.responses[recording == link.tie.a ? 0 : 1];
        if (link.joins(recording) && link.waveform.line.steady) {
            const double miss = arrangement.missOf(k);
            shares = shares.min(valuesFor(response, link, miss, recording, moves) /
                                (response.at(miss) + 1e-30F));
            ++witnesses;
        }
    }
    if (witnesses < 2) {
        return {};
    }
    Eigen::Index strongest = 0;
    const double size = shares.maxCoeff(&strongest) > directShare ? moves[strongest] : 0;
    const double furthest =
        (shares > possibleDirectShare).select((moves - size).abs(), 0).maxCoeff();
    return {size, std::max(-size, furthest) / 2};
}

}  // namespace

void settleDirectSound(std::vector<Link>& links, const std::vector<Edits>& edits) {
    Arrangement arrangement(links, edits);
    for (std::size_t turn = 0; turn < 3 * edits.size(); ++turn) {
        fitToLinks(turn % edits.size(), links, arrangement);
    }
    std::vector<Shift> precursors(edits.size());
    for (std::size_t i = 0; i < edits.size(); ++i) {
        precursors[i] = precursorOf(i, links, arrangement);
    }
    for (std::size_t i = 0; i < edits.size(); ++i) {
        arrangement.move(i, precursors[i].size);
    }
    std::array<std::vector<Link>, 2> keptAndMoved;
    for (std::size_t k = 0; k < links.size(); ++k) {
        Tie& tie = links[k].tie;
        const double miss = arrangement.missOf(k);
        const bool moves =
            std::abs(miss) > 2 * Envelope::step && std::abs(miss) < 2 * waveformReach;
        if (moves) {
            tie.timeInB += miss;
            tie.sigma = std::max(tie.sigma, std::abs(miss) / 2);
        }
        tie.sigma = std::max({tie.sigma, precursors[tie.a].sigma, precursors[tie.b].sigma});
        keptAndMoved[moves ? 1 : 0].push_back(std::move(links[k]));
    }
    links = std::move(keptAndMoved[0]);
    std::ranges::move(keptAndMoved[1], std::back_inserter(links));
    std::ranges::stable_sort(links, std::greater{}, &Link::isFirm);
}

}  // namespace tactus::sound
