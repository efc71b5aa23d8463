#include "analysis/sound/links/rivals.h"

#include <algorithm>
#include <cmath>

namespace tactus::sound {
namespace {

/// The link's own lag and its rivals.
std::vector<Rival> choicesOf(const Link& link) {
    std::vector<Rival> choices{{0, 1}};
    choices.insert(choices.end(), link.rhythm.rivals.begin(), link.rhythm.rivals.end());
    return choices;
}

/// The strongest choice that sounds from different places could bring to this shift.
Rival choiceAt(const Link& link, double shift) {
    Rival best;
    for (const Rival& choice : choicesOf(link)) {
        if (std::abs(choice.shift - shift) <= usualShiftOfPlace &&
            choice.strength > best.strength) {
            best = choice;
        }
    }
    return best;
}

/// Cutting a link of the spanning tree frees a branch of recordings, which may move as one.
using Branch = std::vector<bool>;

std::vector<Branch> branchesOf(const std::vector<Link>& links, const std::vector<Edits>& edits) {
    std::vector<Tie> tree;
    for (const std::size_t index : spanningTies(edits.size(), tiesOf(links))) {
        tree.push_back(links[index].tie);
    }
    const Clocks whole = placeRecordings(edits, tree, 0);
    std::vector<Branch> branches;
    for (std::ptrdiff_t cut = 0; cut < std::ssize(tree); ++cut) {
        std::vector<Tie> rest = tree;
        rest.erase(rest.begin() + cut);
        std::ranges::transform(
            placeRecordings(edits, rest, 0), whole, std::back_inserter(branches.emplace_back()),
            [](const Clock& parted, const Clock& joined) { return parted.root != joined.root; });
    }
    return branches;
}

/// How a link's lag changes as the branch moves.
int signOf(const Branch& branch, const Link& link) {
    return static_cast<int>(branch[link.tie.b]) - static_cast<int>(branch[link.tie.a]);
}

/// Each move of a branch that one of its links proposes, with how well all of them fit it against
/// how well they fit now. The best comes first.
std::vector<Rival> movesOf(const Branch& branch, const std::vector<Link>& links,
                           const Arrangement& arrangement) {
    const auto fitOf = [&](double move) {
        double fit = 1e-9;
        for (std::size_t k = 0; k < links.size(); ++k) {
            if (const int sign = signOf(branch, links[k]); sign != 0) {
                // No number of guesses outweighs a proof.
                fit += (links[k].isProven() ? mostRecordings : links[k].rhythm.correlation) *
                       choiceAt(links[k], arrangement.missOf(k) + (sign * move)).strength;
            }
        }
        return fit;
    };
    std::vector<Rival> moves;
    for (std::size_t k = 0; k < links.size(); ++k) {
        const int sign = signOf(branch, links[k]);
        for (const Rival& choice : sign == 0 ? std::vector<Rival>{} : choicesOf(links[k])) {
            const double move = sign * (choice.shift - arrangement.missOf(k));
            if (std::abs(move) > usualShiftOfPlace &&
                std::ranges::none_of(moves, [&](const Rival& known) {
                    return std::abs(known.shift - move) < shiftIndoors;
                })) {
                moves.push_back({move, fitOf(move) / fitOf(0)});
            }
        }
    }
    std::ranges::stable_sort(moves, std::greater{}, &Rival::strength);
    return moves;
}

}  // namespace

void settleRivals(std::vector<Link>& links, const std::vector<Edits>& edits,
                  const Recordings& recordings, const Progress& progress) {
    Arrangement arrangement(links, edits);
    for (const Branch& branch : branchesOf(links, edits)) {
        progress.check();
        const std::vector<Rival> moves = movesOf(branch, links, arrangement);
        for (std::size_t i = 0; i < branch.size() && !moves.empty() && moves[0].strength > 1; ++i) {
            arrangement.move(i, branch[i] ? moves[0].shift : 0);
        }
    }
    std::vector<Link> settled;
    for (std::size_t index = 0; index < links.size(); ++index) {
        Link& link = links[index];
        const Rival choice = choiceAt(link, arrangement.missOf(index));
        if (link.isFirm() || (choice.strength > 0 && choice.shift == 0)) {
            settled.push_back(std::move(link));
        } else if (choice.strength > 0) {
            settled.push_back(linkAlong(recordings, link.tie.a, link.tie.b,
                                        movedToRival(link.rhythm, choice), progress));
        }
    }
    links = std::move(settled);
}

std::vector<std::vector<Rival>> jointRivals(const std::vector<Link>& links,
                                            const std::vector<Edits>& edits) {
    const Arrangement arrangement(links, edits);
    std::vector<std::vector<Rival>> rivals(edits.size());
    for (const Branch& branch : branchesOf(links, edits)) {
        for (const Rival& move : movesOf(branch, links, arrangement)) {
            for (std::size_t i = 0; i < branch.size() && move.strength >= listedRivalStrength;
                 ++i) {
                if (branch[i]) {
                    rivals[i].push_back(move);
                }
            }
        }
    }
    return rivals;
}

}  // namespace tactus::sound
