//! Vertex buffers and the arrays that bind them.

use bytemuck::Pod;
use glow::HasContext;

use super::{DrawState, Faces, GlError, Gpu, Program};

pub(crate) struct Buffer {
    gpu: Gpu,
    id: glow::Buffer,
    /// Where it is bound to be filled. WebGL keeps a buffer for good to the kind of use that it first had.
    target: u32,
    /// The number of elements that the buffer holds.
    length: i32,
}

impl Buffer {
    pub(crate) fn new(gpu: &Gpu) -> Result<Self, GlError> {
        Ok(Self {
            gpu: gpu.clone(),
            id: unsafe { gpu.gl.create_buffer() }?,
            target: glow::COPY_WRITE_BUFFER,
            length: 0,
        })
    }

    /// Replaces the contents. Fresh storage each time means a draw still under way is never waited for.
    fn fill<T: Pod>(&mut self, data: &[T], usage: u32) {
        self.length = data.len() as i32;
        unsafe {
            self.gpu.gl.bind_buffer(self.target, Some(self.id));
            self.gpu.gl.buffer_data_u8_slice(self.target, bytemuck::cast_slice(data), usage);
        }
    }

    /// Fills the buffer with `values`, and binds it as the uniforms that every [`Program`] shares.
    pub(crate) fn bind_as_uniforms(&mut self, values: &impl Pod) {
        self.fill(std::slice::from_ref(values), glow::STREAM_DRAW);
        unsafe { self.gpu.gl.bind_buffer_base(glow::UNIFORM_BUFFER, 0, Some(self.id)) }
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        unsafe { self.gpu.gl.delete_buffer(self.id) }
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Topology {
    Triangles,
    Points,
}

/// A VAO with its VBOs. A layout lists the number of floats in each attribute; locations count up
/// through the vertex's attributes and then the instance's.
pub(crate) struct Geometry {
    gpu: Gpu,
    id: glow::VertexArray,
    topology: Topology,
    vertices: Buffer,
    indices: Option<Buffer>,
    /// The two ends of each triangle's edges.
    edges: Option<Buffer>,
    instances: Option<Buffer>,
    attribute_count: u32,
}

impl Geometry {
    pub(crate) fn new<V: Pod>(
        gpu: &Gpu,
        topology: Topology,
        layout: &[i32],
        data: &[V],
    ) -> Result<Self, GlError> {
        let mut vertices = Buffer::new(gpu)?;
        vertices.fill(data, glow::STATIC_DRAW);
        let (id, buffer) = (unsafe { gpu.gl.create_vertex_array() }?, vertices.id);
        let mut geometry = Self {
            gpu: gpu.clone(),
            id,
            topology,
            vertices,
            indices: None,
            edges: None,
            instances: None,
            attribute_count: 0,
        };
        geometry.add_attributes::<V>(buffer, layout, 0);
        Ok(geometry)
    }

    pub(crate) fn indexed(mut self, indices: &[u32]) -> Result<Self, GlError> {
        self.indices = Some(self.index_buffer(indices)?);
        Ok(self)
    }

    /// Gets ready to draw the edges of these triangles, unless that has been done. WebGL has no polygon mode.
    pub(crate) fn outline(&mut self, triangles: &[u32]) -> Result<(), GlError> {
        if self.edges.is_none() {
            let ends = triangles.as_chunks().0.iter().flat_map(|&[a, b, c]| [a, b, b, c, c, a]);
            self.edges = Some(self.index_buffer(&Vec::from_iter(ends))?);
        }
        Ok(())
    }

    fn index_buffer(&self, indices: &[u32]) -> Result<Buffer, GlError> {
        assert!(
            indices.iter().all(|&index| index < self.vertices.length as u32),
            "GL would read out of bounds"
        );
        let mut buffer = Buffer::new(&self.gpu)?;
        buffer.target = glow::ELEMENT_ARRAY_BUFFER;
        // That binding belongs to the vertex array, so another's must not be the one that is bound.
        unsafe { self.gpu.gl.bind_vertex_array(Some(self.id)) }
        buffer.fill(indices, glow::STATIC_DRAW);
        Ok(buffer)
    }

    pub(crate) fn instanced<I: Pod>(mut self, layout: &[i32]) -> Result<Self, GlError> {
        let buffer = Buffer::new(&self.gpu)?;
        self.add_attributes::<I>(buffer.id, layout, 1);
        self.instances = Some(buffer);
        Ok(self)
    }

    pub(crate) fn set_vertices<V: Pod>(&mut self, vertices: &[V]) {
        self.vertices.fill(vertices, glow::STREAM_DRAW);
    }

    pub(crate) fn set_instances<I: Pod>(&mut self, instances: &[I]) {
        self.instances.as_mut().expect("the geometry is instanced").fill(instances, glow::STREAM_DRAW);
    }

    pub(crate) fn draw(&self, program: &Program, state: DrawState) {
        let copies = self.instances.as_ref().map_or(1, |instances| instances.length);
        if copies == 0 || self.vertices.length == 0 {
            return;
        }
        let (mode, indices) = match self.topology {
            Topology::Triangles if state.faces == Faces::Edges => (glow::LINES, &self.edges),
            Topology::Triangles => (glow::TRIANGLES, &self.indices),
            Topology::Points => (glow::POINTS, &self.indices),
        };
        program.activate();
        let gl = &self.gpu.gl;
        self.gpu.draw_with(state, || unsafe {
            gl.bind_vertex_array(Some(self.id));
            match indices {
                Some(indices) => {
                    gl.bind_buffer(glow::ELEMENT_ARRAY_BUFFER, Some(indices.id));
                    gl.draw_elements_instanced(mode, indices.length, glow::UNSIGNED_INT, 0, copies)
                }
                None => gl.draw_arrays_instanced(mode, 0, self.vertices.length, copies),
            }
        });
    }

    fn add_attributes<T>(&mut self, buffer: glow::Buffer, layout: &[i32], divisor: u32) {
        let (gl, stride) = (&self.gpu.gl, size_of::<T>() as i32);
        assert_eq!(layout.iter().sum::<i32>() * 4, stride, "the layout covers the type");
        let mut offset = 0;
        unsafe {
            gl.bind_vertex_array(Some(self.id));
            gl.bind_buffer(glow::ARRAY_BUFFER, Some(buffer));
            for &floats in layout {
                gl.enable_vertex_attrib_array(self.attribute_count);
                gl.vertex_attrib_pointer_f32(
                    self.attribute_count,
                    floats,
                    glow::FLOAT,
                    false,
                    stride,
                    offset,
                );
                gl.vertex_attrib_divisor(self.attribute_count, divisor);
                self.attribute_count += 1;
                offset += floats * 4;
            }
        }
    }
}

impl Drop for Geometry {
    fn drop(&mut self) {
        unsafe { self.gpu.gl.delete_vertex_array(self.id) }
    }
}
