// RUN: dxil-opt %s --only-rule=NarrowLoads | FileCheck %s

// CHECK-LABEL: @mask_ends_at_the_last_used_component(
// CHECK: dxil.raw_buffer_load {{.+}} mask(3)
llvm.func @mask_ends_at_the_last_used_component(%i: i32) -> f32 {
  %h = dxil.create_handle @In[%i]
  %x, %y, %z, %w, %status = dxil.raw_buffer_load %h, %i, %i mask(15) alignment(4) : f32
  llvm.return %y : f32
}

// CHECK-LABEL: @status_keeps_the_mask(
// CHECK: dxil.raw_buffer_load {{.+}} mask(15)
llvm.func @status_keeps_the_mask(%i: i32) -> i1 {
  %h = dxil.create_handle @In[%i]
  %x, %y, %z, %w, %status = dxil.raw_buffer_load %h, %i, %i mask(15) alignment(4) : f32
  %mapped = dxil.check_access_fully_mapped %status : i32
  llvm.return %mapped : i1
}

dxil.resource @In srv structured_buffer space 0 register 0 count 4 {size = 16 : i32}

// CHECK-LABEL: @used_last_component_keeps_the_mask(
// CHECK: dxil.raw_buffer_load {{.+}} mask(15)
llvm.func @used_last_component_keeps_the_mask(%i: i32) -> f32 {
  %h = dxil.create_handle @In[%i]
  %x, %y, %z, %w, %status = dxil.raw_buffer_load %h, %i, %i mask(15) alignment(4) : f32
  llvm.return %w : f32
}
