package result

// A Class is what the results of a whole class add to those of its submissions.
type Class struct {
	Site   string   `json:"site,omitempty"` // whose download it was: "Canvas", "Moodle", …
	Notes  []string `json:"notes,omitempty"`
	Strays []Stray  `json:"strays,omitempty"`
	// HasShapes means that the suite's inputs were made from an instructor's examples, which may have been misread.
	HasShapes bool `json:"has_shapes,omitempty"`

	// Command graded the class, if that is known. It is not among the stored results.
	Command Command `json:"-"`
	// Absent lists those of the gradebook, if one was given, whom no submission matched.
	Absent []Absentee `json:"absent,omitempty"`

	// Students lists the keys of the whole class, also where only a shard of it was graded.
	Students []string `json:"students"`
	Shard    *Shard   `json:"shard,omitempty"`
	// Fingerprint is equal for gradings of one download, on one suite, by one version of the judge.
	Fingerprint string `json:"fingerprint"`
	// Flags is equal for gradings that started the programs alike. It is empty where no flag said how.
	Flags string `json:"flags,omitempty"`

	// Copies are for the instructor alone, the longest first.
	Copies []Copies `json:"copies,omitempty"`
	// Starter is the code that every student was given.
	Starter []Source `json:"starter,omitempty"`
}

// A Stray is a file of the download that belongs to nobody.
type Stray struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// An Absentee is a student of the gradebook who has no submission. Name and ID are as given, and need escaping.
type Absentee struct {
	Name    string `json:"name"`
	ID      string `json:"id,omitempty"`
	Excused bool   `json:"excused,omitempty"`
}

// A Shard is one of several stable shares of a class.
type Shard struct {
	Index int `json:"index"` // from 1
	Of    int `json:"of"`
}

// A Student is whose submission it is. Key, ID and file names are as given, and need escaping.
type Student struct {
	Key  string `json:"key"` // unique in the class; what overrides.csv calls the student
	ID   string `json:"id,omitempty"`
	Late bool   `json:"late,omitempty"` // by the download's mark, or by its time and the suite's due time
	// GradebookName is what the gradebook calls the student, if one was given.
	GradebookName string `json:"gradebook_name,omitempty"`
	// IDInDoubt means that ID may be the end of a Canvas group's name, so that it alone fills no gradebook's cell.
	IDInDoubt bool `json:"id_in_doubt,omitempty"`
	// Address is what Canvas or Brightspace needs in the name of a file that goes back to the student.
	Address string `json:"address,omitempty"`
	// Upload is equal for those who handed in together, at Canvas and Gradescope.
	Upload string `json:"upload,omitempty"`
	// Slug is unique too, in any letter case, and safe as a file's name on every system.
	Slug  string `json:"slug"`
	Files []File `json:"files"`
}

// A File is one file that a student handed in.
type File struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
	Kind string `json:"kind"` // "source", "image" or "other"
	// Copy is the slash-separated path of its copy in the output folder, in UTF-8 for a source.
	// It is empty for other files, and for those too large to show.
	Copy string `json:"copy,omitempty"`
}
