#include <rapidcheck.h>

#include <algorithm>

#include "analysis/contacts/extract.h"
#include "analysis/core/error.h"
#include "tests/support/suite.h"

namespace tactus::contacts {
namespace {

/// By the published trigger, for a hand sampled at `rate`.
Extraction extractionOfHand(std::vector<double> distances,
                            const std::vector<std::string>& corrections = {}, double rate = 1) {
    std::vector<double> times(distances.size());
    for (std::size_t row = 0; row < times.size(); ++row) {
        times[row] = static_cast<double>(row) / rate;
    }
    ScriptSettings settings{.trigger = {.method = Method::Schmitt}};
    for (const std::string& entry : corrections) {
        settings.corrections.push_back(Correction::parsed(entry));
    }
    const ChannelSet set{std::move(times), {{"leftHand@pole", "", std::move(distances)}}};
    return Extractor(probesOf(set, missing), nullptr).extract(settings, Progress());
}

std::vector<Range> spanTimesOf(const Extraction& extraction) {
    std::vector<Range> times;
    times.reserve(extraction.script.spans.size());
    for (const Span& span : extraction.script.spans) {
        times.push_back({span.t0, span.t1});
    }
    return times;
}

/// Grips from 1 to 3 s and from 6 to 8 s.
Extraction twoGripsAfter(const std::vector<std::string>& corrections) {
    return extractionOfHand({0.3, 0.05, 0.05, 0.05, 0.3, 0.3, 0.05, 0.05, 0.05, 0.3}, corrections);
}

}  // namespace

class DistanceTracksTest : public QObject {
    Q_OBJECT

    using Times = std::vector<Range>;

private slots:
    void theDeadBandHoldsAndTheTailIsTrimmed() {
        const auto found = extractionOfHand({0.3, 0.1, 0.08, 0.13, 0.08, 0.1, 0.13, 0.2, 0.1});
        QVERIFY(spanTimesOf(found) == Times({{2, 4}}));
        QVERIFY(found.script.spans[0].type == ContactType::PoleGrip);
    }

    void aLongGapEndsAContact() {
        const auto found =
            extractionOfHand({0.05, missing, 0.05, missing, missing, missing, 0.05, 0.05});
        QVERIFY(spanTimesOf(found) == Times({{0, 2}, {6, 7}}));
        QVERIFY(std::isnan(found.script.spans[0].t1Sigma));
    }

    void chatterIsFound() {
        std::vector<double> distances(100, 0.05);
        distances[50] = distances[53] = 0.2;
        const Script script = extractionOfHand(distances, {}, 100).script;
        QCOMPARE(script.audit.size(), 1U);
        QVERIFY(script.audit[0].kind == Finding::Kind::Chatter);
    }

    void spansCoverTheNearSamplesAndNoFarOne() {
        QVERIFY(rc::check([](const std::vector<unsigned char>& levels) {
            std::vector<double> distances{1, 1};
            for (const unsigned char level : levels) {
                distances.push_back(level / 1000.0);
            }
            const Script script = extractionOfHand(distances).script;
            for (std::size_t row = 0; row < distances.size(); ++row) {
                const auto covering = std::ranges::count_if(script.spans, [&](const Span& span) {
                    return span.covers(static_cast<double>(row));
                });
                RC_ASSERT(distances[row] >= publishedHandBand.on || covering == 1);
                RC_ASSERT(distances[row] <= publishedHandBand.off || covering == 0);
            }
        }));
    }

    void correctionsChangeTheirSpan() {
        const auto timesAfter = [](const char* entry) {
            return spanTimesOf(twoGripsAfter({entry}));
        };
        QVERIFY(timesAfter("split leftHand@pole at 2") == Times({{1, 2}, {2, 3}, {6, 8}}));
        QVERIFY(timesAfter("merge leftHand@pole at 2") == Times({{1, 8}}));
        QVERIFY(timesAfter("reject leftHand@pole at 7") == Times({{1, 3}}));
        QVERIFY(timesAfter("move-start leftHand@pole at 2: 1.5") == Times({{1.5, 3}, {6, 8}}));
        QVERIFY(timesAfter("move-end leftHand@pole at 2: 7") == Times({{1, 7}, {7, 8}}));
        QVERIFY(timesAfter("add leftHand@pole at 4: 5") == Times({{1, 3}, {4, 5}, {6, 8}}));

        const Span span = twoGripsAfter({"retype leftHand@pole at 2: pole-hook",
                                         "annotate leftHand@pole at 2: slips at 3: check"})
                              .script.spans[0];
        QVERIFY(span.manual && span.type == ContactType::PoleHook);
        QCOMPARE(span.note, "slips at 3: check");
    }

    void theAuditSeesTheCorrectedScript() {
        QVERIFY(twoGripsAfter({}).script.audit.empty());
        QCOMPARE(twoGripsAfter({"merge leftHand@pole at 2"}).script.audit.size(), 1U);
    }

    void badCorrectionsAreReported() {
        QCOMPARE(twoGripsAfter({"reject leftHand@pole at 4.5"}).unmatched.size(), 1U);
        for (const char* entry : {"", "split", "split at 3", "melt a at 3", "add a at 3: 2",
                                  "retype leftHand@pole at 2: floor-drag"}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, Correction::parsed(entry));
        }
        QCOMPARE(Correction::parsed("reject gap at top at -1.5").pairing.effector, "gap at top");
    }
};

TACTUS_SUITE(DistanceTracksTest)

}  // namespace tactus::contacts

#include "distance_tracks_test.moc"
