#include "analysis/contacts/take/take.h"

namespace tactus::contacts {
namespace {

/// The take's x, y and z as columns in the file's axes.
Eigen::Matrix3d basisFor(UpAxis up) {
    const auto basis = [](const Vector3& x, const Vector3& y, const Vector3& z) {
        return (Eigen::Matrix3d() << x, y, z).finished();
    };
    const Vector3 x = Vector3::UnitX();
    const Vector3 y = Vector3::UnitY();
    const Vector3 z = Vector3::UnitZ();
    switch (up) {
        case UpAxis::X:
            return basis(-y, x, z);
        case UpAxis::Z:
            return basis(x, z, -y);
        case UpAxis::MinusX:
            return basis(y, -x, z);
        case UpAxis::MinusY:
            return basis(x, -y, -z);
        case UpAxis::MinusZ:
            return basis(x, -z, y);
        case UpAxis::Y:
            break;
    }
    return basis(x, y, z);
}

}  // namespace

Vector3 Placement::turnedToOwn(const Vector3& direction) const {
    return basisFor(up) * direction;
}

Vector3 Placement::turnedFromOwn(const Vector3& direction) const {
    return basisFor(up).transpose() * direction;
}

Vector3 Placement::floorPointAt(double first, double second) const {
    const int vertical = static_cast<int>(up) % 3;
    Vector3 own = Vector3::Zero();
    own[vertical == 0 ? 1 : 0] = first;
    own[vertical == 2 ? 1 : 2] = second;
    return turnedFromOwn(own);
}

}  // namespace tactus::contacts
