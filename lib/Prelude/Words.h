// Guards and builders on the word around a small access, and on two words that
// an optimizer has fused.

#ifndef DXIL_LIB_PRELUDE_WORDS_H
#define DXIL_LIB_PRELUDE_WORDS_H

#include "lib/Prelude/Pointers.h"

namespace mlir::dxil {

bool hasWords(Value handle);
/// Whether it points into a resource, or is `&words[i] + byte`, with the byte
/// known to be in that groupshared word.
bool hasWordAround(Value pointer);
/// Whether it accesses part of a word that only atomic operations may change.
bool isPartOfAtomicWord(OpLike op);
/// Whether it accesses a word of a raw buffer, at any byte that a run gives.
bool mayStraddleWords(OpLike op);
Type getWordType(Value pointer);
Value buildWordPointer(OpBuilder &builder, Location loc, Value pointer);
Value buildByteInWord(OpBuilder &builder, Location loc, Value pointer);

bool onlyCopiesLongs();
/// Whether it is `i64`, in a module that is as well off with words.
bool isMovedLong(Type type);

} // namespace mlir::dxil

#endif // DXIL_LIB_PRELUDE_WORDS_H
