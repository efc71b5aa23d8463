#include "app/analyses/impacts/words.h"

#include <vector>

// Each list is in the order of its enumeration.
namespace tactus::app::impact {

const Word& wordFor(impacts::Detector detector) {
    static const std::vector<Word> words{{"fit", tr("fit: fitted arcs")},
                                         {"v1", tr("v1: reversal")},
                                         {"v2", tr("v2: impulse norm")},
                                         {"wavelet", tr("wavelet")}};
    return words.at(static_cast<std::size_t>(detector));
}

const Word& wordFor(impacts::EventKind kind) {
    static const std::vector<Word> words{
        {"impact", tr("impact")}, {"pair", tr("pair")}, {"taut", tr("taut")}};
    return words.at(static_cast<std::size_t>(kind));
}

const Word& wordFor(impacts::NormalSource source) {
    static const std::vector<Word> words{{"velocity-jump", tr("velocity jump")},
                                         {"given", tr("given")},
                                         {"surface", tr("surface")},
                                         {"centres", tr("centres")},
                                         {"string", tr("string")}};
    return words.at(static_cast<std::size_t>(source));
}

const Word& wordFor(impacts::Slip slip) {
    static const std::vector<Word> words{{}, {"slid", tr("slid")}, {"stuck", tr("stuck")}};
    return words.at(static_cast<std::size_t>(slip));
}

const Word& wordFor(impacts::Doubt doubt) {
    static const std::vector<Word> words{{},
                                         {"not-approaching", tr("was struck")},
                                         {"above-one", tr("gained energy")},
                                         {"below-zero", tr("went through")},
                                         {"unresolved", tr("next hop too small")}};
    return words.at(static_cast<std::size_t>(doubt));
}

const Word& wordFor(impacts::RegimeType type) {
    static const std::vector<Word> words{{"flight", tr("flight")}, {"slide", tr("slide")},
                                         {"roll", tr("roll")},     {"swing", tr("swing")},
                                         {"rest", tr("rest")},     {"other", tr("other")}};
    return words.at(static_cast<std::size_t>(type));
}

}  // namespace tactus::app::impact
