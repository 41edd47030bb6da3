/* mlir-dxil for C and for any language that calls C. Other projects include
   this as <mlir-dxil/c.h> and link libmlir-dxil. */

#ifndef MLIR_DXIL_C_H
#define MLIR_DXIL_C_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct MlirDxilResult MlirDxilResult;

/* Compiles the `size` bytes at `input`, which are anything that dxil-opt reads.
   `arguments` are `count` of dxil-opt's, in UTF-8; by default they are
   --legalize and --emit=container. The result is never null, and the caller
   releases it.

   This prints nothing, never exits, and may be called from several threads at
   once. It trusts a binary input not to be corrupt. */
MlirDxilResult *mlirDxilCompile(const void *input, size_t size,
                                const char *const *arguments, size_t count);

/* The output, which lives as long as the result. Its size is 0 after an error.
 */
const void *mlirDxilGetOutput(const MlirDxilResult *result, size_t *size);

/* Errors, warnings and notes, as a compiler prints them. Never null. */
const char *mlirDxilGetDiagnostics(const MlirDxilResult *result);

/* Does nothing for null. */
void mlirDxilRelease(MlirDxilResult *result);

#ifdef __cplusplus
} /* extern "C" */
#endif

#endif /* MLIR_DXIL_C_H */
