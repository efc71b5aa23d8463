#include "analysis/contacts/extract.h"

#include <fmt/format.h>
#include <rapidcheck.h>

#include <algorithm>
#include <numbers>
#include <random>

#include "analysis/contacts/gait.h"
#include "analysis/contacts/narration.h"
#include "analysis/contacts/pole_finder.h"
#include "analysis/contacts/routine.h"
#include "analysis/contacts/signals.h"
#include "analysis/contacts/style.h"
#include "analysis/contacts/take/tracks.h"
#include "tests/support/suite.h"

namespace tactus::contacts {
namespace {

constexpr double walkStride = 1.1;  // s
constexpr double walkStance = 0.68;
constexpr double walkSpeed = 1.2;  // m/s

/// Feet alone, which swing only 20 mm above the floor, on a belt that moves at `beltSpeed`.
Take lowWalk(double beltSpeed) {
    std::vector<double> times(1000);
    for (std::size_t row = 0; row < times.size(); ++row) {
        times[row] = static_cast<double>(row) / 100;
    }
    Take take{.t = std::move(times), .statureM = 1.7};
    for (const Side side : sides) {
        const double lead = side == Side::Left ? 0.3 : 0.85;
        const Track foot = trackOf("foot", take.t, [&](std::size_t row) {
            const double t = take.t[row] + lead;
            const double whole = std::floor(t / walkStride);
            const double swung =
                std::max(0.0, t - whole * walkStride - walkStance) / (walkStride - walkStance);
            const double strides = whole + swung;
            return Vector3(walkSpeed * walkStride * strides - beltSpeed * t,
                           0.02 * std::sin(std::numbers::pi * swung), lead / 4);
        });
        take.joints[indexOf(legOf(side).end)] = foot;
        take.soles[indexOf(side)] = {{SolePoint::Part::Toe, foot}};
    }
    return take;
}

/// Both feet rise by `lift` for 0.4 s, while the hips make this share of a free fall's arch.
Script hopScript(double lift, double shareOfFall) {
    Take take = lowWalk(0);
    const auto arching = [&](double level, double height) {
        return trackOf("joint", take.t, [&](std::size_t row) {
            return Vector3(
                0, level + height * std::max(0.0, 1 - std::pow((take.t[row] - 5) / 0.2, 2)), 0);
        });
    };
    take.joints = {arching(0.9, shareOfFall * 9.81 * 0.4 * 0.4 / 8)};
    for (const Side side : sides) {
        const Track toe = arching(0, lift);
        take.joints[indexOf(legOf(side).end)] = toe;
        take.soles[indexOf(side)] = {{SolePoint::Part::Toe, toe}};
    }
    return scriptOf(take, Progress());
}

Take takeOfRoutine(const Routine& routine) {
    return takeFrom(routine.capture, {}, Progress());
}

Script routineScript(const ScriptSettings& settings, bool withPole = true) {
    static const Routine routine = poleRoutine();
    static const Take take = takeOfRoutine(routine);
    const Props props{.pole = withPole ? std::optional(routine.pole) : std::nullopt};
    return Extractor(probesOf(take, props, Progress()), &take).extract(settings, Progress()).script;
}

bool hasFinding(const Script& script, Finding::Kind kind) {
    return std::ranges::count(script.audit, kind, &Finding::kind) > 0;
}

}  // namespace

class ExtractTest : public QObject {
    Q_OBJECT

private slots:
    void findsEverySpanOfTheRoutine_data() {
        QTest::addColumn<double>("rate");
        QTest::addColumn<double>("size");
        QTest::addColumn<double>("noise");
        QTest::newRow("usual") << 60.0 << 1.0 << 0.0004;
        QTest::newRow("small and noiseless") << 120.0 << 0.7 << 0.0;
        QTest::newRow("tall and slow") << 30.0 << 1.15 << 0.0005;
        QTest::newRow("noisy") << 240.0 << 1.0 << 0.0015;
    }

    void findsEverySpanOfTheRoutine() {
        QFETCH(double, rate);
        QFETCH(double, size);
        QFETCH(double, noise);
        const Routine routine = poleRoutine({.rate = rate, .size = size, .noise = noise});
        const Script script = scriptOf(takeOfRoutine(routine), Progress());
        QVERIFY(script.props.pole);
        QVERIFY(routine.pole.distanceTo(script.props.pole->base) < 0.003);
        QCOMPARE(script.spans.size(), routine.spans.size());
        for (const Span& truth : routine.spans) {
            // The walk-in is judged as gait, whose rule expects a push-off that eased steps lack.
            const auto isNear = [](double t, double expected) {
                return std::abs(t - expected) < (expected < 3.2 ? 0.12 : 0.07);
            };
            const auto matches = [&](const Span& span) {
                return span.pairing == truth.pairing && span.type == truth.type &&
                       isNear(span.t0, truth.t0) && isNear(span.t1, truth.t1);
            };
            QVERIFY2(std::ranges::any_of(script.spans, matches),
                     (truth.pairing.name() + " at " + std::to_string(truth.t0)).c_str());
        }
        QCOMPARE(script.inverted.size(), 1U);
        QVERIFY(std::abs(script.inverted[0].from - routine.inverted.from) < 0.05);
        QVERIFY(script.audit.empty());
    }

    void theFloorOutranksThePole() {
        const Script script = routineScript({});
        const auto bearersAt = [&](double t) {
            return std::ranges::find_if(script.weight,
                                        [&](const WeightInterval& one) { return one.time.to > t; })
                ->bearers;
        };
        QVERIFY(bearersAt(10.6) ==
                std::vector({Pairing::named("leftFoot@floor"), Pairing::named("rightFoot@floor")}));
        QVERIFY(bearersAt(12) ==
                std::vector({Pairing::named("leftHand@pole"), Pairing::named("rightHand@pole")}));
        QCOMPARE(script.grounded.size(), 2U);
    }

    void envelopesAreUnwrappedAndFollowTheBody() {
        const Script script = routineScript({});
        const Envelope grip =
            std::ranges::find(script.spans, Pairing::named("rightHand@pole"), &Span::pairing)
                ->envelope;
        QVERIFY(std::abs(grip.azimuthDeg.max - grip.azimuthDeg.min - 284.2) < 4);  // 4.96 rad
        // The hooked knee is the highest point of an inverted body, and still towards its feet.
        const Envelope hook =
            std::ranges::find(script.spans, ContactType::PoleHook, &Span::type)->envelope;
        QVERIFY(hook.height.mean > 1.8);
        QVERIFY(hook.heightRel == HeightRel::Low);
    }

    void aLoopJoinsContactsAcrossItsSeam() {
        const Script script = routineScript({.loop = true});
        QCOMPARE(std::ranges::count(script.spans, true, &Span::wraps), 2);
        QCOMPARE(script.spans.size(), routineScript({}).spans.size() - 2);
        QVERIFY(script.spans.back().covers(0.5) && script.spans.back().covers(19));
    }

    void theAuditCatchesThePublishedTriggersWalkingPlant() {
        QVERIFY(hasFinding(routineScript({.trigger = {.method = Method::Schmitt}}),
                           Finding::Kind::PlantWalks));
    }

    void theAuditCatchesEachBrokenPermission() {
        const auto auditOf = [](const char* name, ContactType type, Range time) {
            return routineScript(
                {.givenSpans = {{{Pairing::named(name), type, time.from, time.to}}}});
        };
        QVERIFY(hasFinding(auditOf("leftFoot@floor", ContactType::FloorDrag, {8.2, 10.5}),
                           Finding::Kind::DragLifts));
        QVERIFY(hasFinding(auditOf("rightHand@pole", ContactType::PoleGrip, {3.7, 18.7}),
                           Finding::Kind::StaleTail));
        QVERIFY(hasFinding(auditOf("leftHand@pole", ContactType::PoleGrip, {1, 2}),
                           Finding::Kind::NoContact));
        QVERIFY(hasFinding(auditOf("leftFoot@floor", ContactType::FloorPlant, {0, 1}),
                           Finding::Kind::Unsupported));
    }

    void handsThatStayPutInTheAirAreOnHolds() {
        const Script script = routineScript({}, false);
        QVERIFY(std::ranges::any_of(script.spans, [](const Span& span) {
            return span.pairing == Pairing::named("leftHand@hold") && span.covers(14);
        }));
    }

    void onlyAFallingBodyIsInFlight() {
        const auto spanCountWhenHipsArch = [](double share) {
            Take take = lowWalk(0);
            const auto archAt = [&](std::size_t row) {
                return std::max(0.0, 1 - std::pow((take.t[row] - 5) / 0.2, 2));
            };
            const Track toe = trackOf(
                "toe", take.t, [&](std::size_t row) { return Vector3(0, 0.06 * archAt(row), 0); });
            take.joints = {trackOf("hips", take.t, [&](std::size_t row) {
                return Vector3(0, 0.9 + share * 9.81 / 2 * 0.2 * 0.2 * archAt(row), 0);
            })};
            take.joints[indexOf(Joint::LeftFoot)] = toe;
            take.soles[0] = {{SolePoint::Part::Toe, toe}};
            take.soles[1].clear();
            return scriptOf(take, Progress()).spans.size();
        };
        QCOMPARE(spanCountWhenHipsArch(1), 2U);
        QCOMPARE(spanCountWhenHipsArch(0.3), 1U);
        QCOMPARE(hopScript(0.06, 1).spans.size(), 4U);
        QCOMPARE(hopScript(0.06, 0.3).spans.size(), 3U);
    }

    void feetThatLiftWithoutAFallFloat() {
        const auto says = [](const Script& script, const char* words) {
            return std::ranges::any_of(
                narrate(script), [&](const Phrase& phrase) { return phrase.words.str() == words; });
        };
        const Script jump = hopScript(0.2, 1);
        QVERIFY(jump.audit.empty() && says(jump, "Jumps."));

        const Script floating = hopScript(0.2, 0.3);
        QVERIFY(says(floating, "Floats above the floor.") && !says(floating, "Jumps."));
        QCOMPARE(floating.audit.size(), 1U);
        QCOMPARE(floating.audit[0].kind, Finding::Kind::Unsupported);
        QCOMPARE(floating.audit[0].measured, 0.3 * 9.81 * 0.4 * 0.4 / 8);
    }

    void whatAnExtractorRemembersNeverShows() {
        const Routine routine = poleRoutine();
        const Take take = takeOfRoutine(routine);
        const Probes probes = probesOf(take, {.pole = routine.pole}, Progress());
        const auto figuresOf = [](const Script& script) {
            std::vector<std::string> figures{std::to_string(script.audit.size())};
            for (const Span& span : script.spans) {
                figures.push_back(fmt::format(
                    "{} {} {} {} {} {} {}", span.pairing.name(), wordFor(span.type), span.t0,
                    span.t1, span.meanDistance, span.envelope.travel, span.envelope.path.size()));
            }
            return figures;
        };
        std::mt19937 random(1);
        Extractor remembering(probes, &take);
        ScriptSettings settings;
        for (int step = 0; step < 24; ++step) {
            const double on = 0.001 * static_cast<double>(5 + (random() % 150));
            settings.trigger.bands[probes.all[random() % probes.all.size()].pairing.name()] = {
                on, on + 0.03};
            settings.trigger.method = random() % 4 == 0 ? Method::Schmitt : Method::Adaptive;
            settings.loop = random() % 3 == 0;
            QCOMPARE(figuresOf(remembering.extract(settings, Progress()).script),
                     figuresOf(Extractor(probes, &take).extract(settings, Progress()).script));
        }
    }

    void rowsAreFoundOnAnyClock() {
        QVERIFY(rc::check([](const std::set<short>& ticks, short from, short to) {
            const Series t = std::vector<double>(ticks.begin(), ticks.end());
            const Rows rows = rowsWithin(t, {1.0 * from, 1.0 * to});
            RC_ASSERT(t.begin() + rows.begin == std::ranges::lower_bound(t, from));
            RC_ASSERT(t.begin() + rows.end == std::ranges::upper_bound(t, to));
            RC_ASSERT(rowsWithin(t, {}).size() == t.size());
        }));
    }

    void aWalkHasNoPole() {
        const Take take = takeOfRoutine(poleRoutine());
        QVERIFY(!findPole(within(take, {0, 3.2}), Progress()));
        QVERIFY(!findPole(lowWalk(0), Progress()));
    }

    void gaitIsTheSameOnATreadmill() {
        for (const double beltSpeed : {0.0, walkSpeed}) {
            const Take take = lowWalk(beltSpeed);
            const Probes probes = probesOf(take, {}, Progress());
            const Script script = Extractor(probes, &take).extract({}, Progress()).script;
            QVERIFY(std::abs(script.beltVelocity.x() + beltSpeed) < 0.01);
            QVERIFY(script.audit.empty());
            const Gait gait = gaitOf(script, probes);
            QCOMPARE(gait.feet.size(), 2U);
            for (const FootGait& foot : gait.feet) {
                QVERIFY(foot.contact.count >= 8);
                QVERIFY(std::abs(foot.contact.mean - walkStance) < 0.025);
                QVERIFY(std::abs(foot.cadence - 120 / walkStride) < 0.2);
            }
        }
    }

    void theTextCallsTheRoutine() {
        std::string text;
        for (const Phrase& phrase : narrate(routineScript({}))) {
            text += phrase.words.str() + '\n';
        }
        std::size_t at = 0;
        for (const char* words : {"Walks", "Right hand grips the pole", "Left foot drags",
                                  "Takes off", "Inverts", "Right leg hooks the pole", "Lands"}) {
            at = text.find(words, at);
            QVERIFY2(at != std::string::npos, words);
        }
    }

    void reachFracIsTheSameAtAnySize() {
        const auto styleAt = [](double size, double rate) {
            return styleOf(takeOfRoutine(poleRoutine({rate, size, 0})), Progress());
        };
        const Style small = styleAt(0.8, 120);
        const Style tall = styleAt(1.1, 60);
        QCOMPARE(small.t.size(), tall.t.size());
        QVERIFY(std::abs(small.reachFrac[0][0] - std::hypot(0.47, 0.07) / 0.52) < 1e-6);
        QVERIFY(std::abs(small.legReachFrac[1][700] - tall.legReachFrac[1][700]) < 1e-6);
    }
};

TACTUS_SUITE(ExtractTest)

}  // namespace tactus::contacts

#include "extract_test.moc"
