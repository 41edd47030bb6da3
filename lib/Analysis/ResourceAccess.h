// Where in a resource an access is, and in what pieces the resource can move
// it.

#ifndef DXIL_LIB_ANALYSIS_RESOURCEACCESS_H
#define DXIL_LIB_ANALYSIS_RESOURCEACCESS_H

#include "dialect/DX/HandleType.h"
#include "lib/Analysis/MemoryObject.h"

namespace mlir::dxil {

constexpr int64_t kWordBytes = 4;
constexpr int64_t kRowBytes = 16;
/// The most lanes that one operation moves.
constexpr int64_t kLanesPerOperation = 4;

/// A byte of a resource.
struct ResourcePlace {
  Value handle;
  /// An index or coordinates. Null in a byte-address or constant buffer.
  Value element;
  /// From the start of the element, or of the resource. Its root is the pointer
  /// that the resource gave.
  Address address;
  /// A power of two that divides the address, by the access's own word.
  uint64_t alignment = 1;

  static std::optional<ResourcePlace> of(Value pointer);
  /// The place of a `load.rawbuffer`.
  static ResourcePlace ofRawLoad(Operation *load);

  dx::HandleType getType() const {
    return cast<dx::HandleType>(handle.getType());
  }
  /// The size of the pieces of a scalar that starts `offset` bytes further on.
  uint64_t getUnit(int64_t offset, uint64_t size) const;
  /// The size of the least piece that needs no shifts and masks.
  uint64_t getLeastUnit() const;
};

/// Whether the offset of a raw buffer's intrinsic is undef or poison.
bool isLeftOut(Value offset);

/// The bytes of a word: a lane of a typed resource, and otherwise 4, unless a
/// structured buffer's stride is no multiple of that.
uint64_t getWordSize(dx::HandleType type);

/// Whether atomic operations reach each word of the resource, whatever the
/// format of its view.
bool hasAtomicWords(dx::HandleType type);

struct ResourceAccess : MemoryAccess {
  enum Form : uint8_t {
    /// One whole element of a typed resource, unless it is a load of a scalar.
    Element,
    /// A scalar that the resource can move as it is.
    Piece,
    /// An integer that needs shifts and masks.
    PartOfWord,
    /// A scalar that is several pieces, or one of another type.
    Uncut,
    /// A vector or an aggregate.
    Composite,
    /// An atomic access, or a volatile one to a word of a raw buffer.
    Atomic,
    /// One that has to go through the word around it.
    AtomicPartOfWord,
    // DXIL can make none of the rest.
    WritesReadOnly,
    OfNoNumber,
    BetweenWords,
    AtomicOfOtherWidth,
    AtomicInElement,
    AtomicUnaligned,
  };

  ResourcePlace place;
  Form form;
  /// For a scalar: the type of its pieces, and how many there are.
  Type piece;
  uint64_t numPieces = 0;

  static std::optional<ResourceAccess> of(Operation *op);
};

} // namespace mlir::dxil

#endif // DXIL_LIB_ANALYSIS_RESOURCEACCESS_H
