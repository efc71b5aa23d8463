#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "analysis/contacts/script.h"
#include "analysis/retarget/skeleton.h"

namespace tactus::retarget {

/// Factors on the lengths of bones. Hands, feet and the head keep their size.
struct Scales {
    double arms = 1;
    double legs = 1;
    double trunk = 1;
};

/// The body that is to perform, and what it does when the source's rotations are plainly copied:
/// the same angles, and the hips' path scaled with the legs.
class Body {
public:
    /// With `isOwn`, the skeleton's motion is the source's, and every rotation of it is kept.
    /// The hips' path is scaled about the script's pole or bar.
    Body(std::shared_ptr<const Source> source, Skeleton skeleton, bool isOwn, const Scales& scales,
         const contacts::Script& script);

    /// Every bone, in the world.
    [[nodiscard]] Pose copiedPose(std::size_t row) const;
    /// The joints, soles and hand tips of a pose for each of the source's rows.
    [[nodiscard]] Take takeOf(const std::function<Pose(std::size_t row)>& poseAt,
                              const Progress& progress) const;
    /// The scaled rig with those poses as its motion, in its file's unit and axes.
    [[nodiscard]] Rig rigOf(const std::function<Pose(std::size_t row)>& poseAt,
                            const Progress& progress) const;

    [[nodiscard]] const Source& source() const { return *source_; }
    [[nodiscard]] const Skeleton& skeleton() const { return skeleton_; }
    /// The length of its legs over that of the source's.
    [[nodiscard]] double stride() const { return stride_; }
    [[nodiscard]] double statureM() const { return statureM_; }

private:
    [[nodiscard]] Pose scaled(Pose local) const;
    void measure(const contacts::Script& script);

    std::shared_ptr<const Source> source_;
    Skeleton skeleton_;
    std::function<Pose(std::size_t row)> imitation_;
    std::vector<double> boneScales_;
    double stride_ = 1;
    double statureM_ = 0;
    Vector3 sourceOrigin_;  ///< the point that the hips' path is scaled about
    Vector3 origin_;        ///< and where it lies for this body
};

}  // namespace tactus::retarget
