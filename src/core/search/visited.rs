//! A bitset of ranks, allocated a page at a time. Ranks run into the billions, but a cluster
//! touches few pages.

const PAGE_WORDS: usize = 32;
const PAGE_BITS: u32 = PAGE_WORDS as u32 * u64::BITS;

pub struct Visited {
    /// Where each page lies in `pages`. 0, which holds no ranks, means that it has no room yet.
    directory: Vec<u32>,
    pages: Vec<[u64; PAGE_WORDS]>,
}

impl Visited {
    /// An empty set for ranks below `size`.
    pub fn new(size: u32) -> Self {
        let mut pages = Vec::with_capacity(64);
        pages.push([0; PAGE_WORDS]);
        Self { directory: vec![0; size.div_ceil(PAGE_BITS) as usize], pages }
    }

    /// Adds a rank, and tells whether it was new.
    #[inline(always)]
    pub fn insert(&mut self, rank: u32) -> bool {
        let page = match self.directory[(rank / PAGE_BITS) as usize] {
            0 => self.add_page(rank),
            page => page,
        };
        let (word, bit) = self.locate(page, rank);
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    pub fn contains(&self, rank: u32) -> bool {
        let page = &self.pages[self.directory[(rank / PAGE_BITS) as usize] as usize];
        page[(rank / u64::BITS) as usize % PAGE_WORDS] >> (rank % u64::BITS) & 1 == 1
    }

    /// Takes a rank out, and tells whether it was there.
    #[inline(always)]
    pub fn remove(&mut self, rank: u32) -> bool {
        let (word, bit) = self.locate(self.directory[(rank / PAGE_BITS) as usize], rank);
        let present = *word & bit != 0;
        *word &= !bit;
        present
    }

    #[inline(always)]
    fn locate(&mut self, page: u32, rank: u32) -> (&mut u64, u64) {
        let page = &mut self.pages[page as usize];
        (&mut page[(rank / u64::BITS) as usize % PAGE_WORDS], 1 << (rank % u64::BITS))
    }

    #[cold]
    fn add_page(&mut self, rank: u32) -> u32 {
        let page = self.pages.len() as u32;
        self.directory[(rank / PAGE_BITS) as usize] = page;
        self.pages.push([0; PAGE_WORDS]);
        page
    }
}
