// Subobjects exist only in RDAT, from where they are read again.

// RUN: dxil-opt %s -o %t.dxil
// RUN: dxil-opt %t.dxil | FileCheck %s
// CHECK:      dxil.subobject "Config" state_object_config numbers [4]
// CHECK-NEXT: dxil.subobject "Global" global_root_signature root_signature [2, 0, 0, 0, 0, 0, 0, 0, 24,
// CHECK-NEXT: dxil.subobject "Local" local_root_signature root_signature [2, {{.*}}, -128, 0, 0, 0]
// CHECK-NEXT: dxil.subobject "Some" association names ["Local", "miss", "Glass"]
// CHECK-NEXT: dxil.subobject "All" association names ["Global"]
// CHECK-NEXT: dxil.subobject "Sizes" shader_config numbers [12, 8]
// CHECK-NEXT: dxil.subobject "Depth" pipeline_config numbers [2]
// CHECK-NEXT: dxil.subobject "Skip" pipeline_config1 numbers [3, 256]
// CHECK-NEXT: dxil.subobject "Glass" hit_group numbers [1] names ["", "refract", "sphere"]

// The miss shader has 12 bytes of payload, and needs shader model 6.3.
// RUN: %python %S/Inputs/part.py %t.dxil RDAT words | FileCheck %s --check-prefix=RDAT
// RDAT: {{ }}1 34 1 1 ffffffff ffffffff b c 0 0 0 800 b0063 0 ffffffff

// Before validator 1.8, a function is charged for the subobjects' tier 1.1.
// RUN: sed 's/validator_1_8/validator_1_7/' %s | dxil-opt - -o %t.old.dxil
// RUN: %python %S/Inputs/part.py %t.old.dxil RDAT words | FileCheck %s --check-prefix=OLD
// OLD: {{ }}1 2c 1 1 ffffffff ffffffff b c 0 100000 0 800 b0060

// Validator 1.3 has no place for them.
// RUN: sed 's/lib_6_5, validator_1_8/lib_6_3, validator_1_3/' %s \
// RUN:   | not dxil-opt - -o %t.none 2>&1 | FileCheck %s --check-prefix=NO-PLACE
// NO-PLACE: error: 'dxil.subobject' op {{.*}}validator 1.4

// RUN: sed 's/subobject "Depth"/subobject "Skip"/' %s \
// RUN:   | not dxil-opt - -o %t.none 2>&1 | FileCheck %s --check-prefix=TWICE
// TWICE: error: 'dxil.subobject' op has the name of an earlier one

// Words of RDAT that point outside it.
// DEFINE: %{corrupt} = %python %S/Inputs/set_word.py %t.dxil %t.bad RDAT
// DEFINE: %{refuse} = not dxil-opt %t.bad 2>&1 | FileCheck %s --check-prefix=CORRUPT
// CORRUPT: error: the container is corrupt: its RDAT part is malformed
// The number of its sections, and where the first is.
// RUN: %{corrupt} 1 0xffffffff && %{refuse}
// RUN: %{corrupt} 2 0xfffffffc && %{refuse}
// The last subobject's kind, and its last name.
// RUN: %{corrupt} -6 5 && %{refuse}
// RUN: %{corrupt} -1 0x10000 && %{refuse}
// The array of "All", and the size of "Local".
// RUN: %{corrupt} -27 0x10000 && %{refuse}
// RUN: %{corrupt} -39 0xffffffff && %{refuse}
// The number of subobjects, and the size of one.
// RUN: %{corrupt} -56 0xffffffff && %{refuse}
// RUN: %{corrupt} -55 0 && %{refuse}

!payload = !dxil.struct<"Payload", f32, f32, f32>
module attributes {dxil.target = #dxil.target<lib_6_5, validator_1_8>} {
  dxil.entry @miss miss {payloadSize = 12 : i32}
  dxil.func @miss(%payload: !dxil.ptr<!payload>) {
    dxil.return
  }
  dxil.subobject "Config" state_object_config numbers [4]
  dxil.subobject "Global" global_root_signature root_signature [
    2, 0, 0, 0,  0, 0, 0, 0,  24, 0, 0, 0,  0, 0, 0, 0,  24, 0, 0, 0,  0, 0, 0, 0]
  dxil.subobject "Local" local_root_signature root_signature [
    2, 0, 0, 0,  0, 0, 0, 0,  24, 0, 0, 0,  0, 0, 0, 0,  24, 0, 0, 0,  -128, 0, 0, 0]
  dxil.subobject "Some" association names ["Local", "miss", "Glass"]
  dxil.subobject "All" association names ["Global"]
  dxil.subobject "Sizes" shader_config numbers [12, 8]
  dxil.subobject "Depth" pipeline_config numbers [2]
  dxil.subobject "Skip" pipeline_config1 numbers [3, 256]
  dxil.subobject "Glass" hit_group numbers [1] names ["", "refract", "sphere"]
}
